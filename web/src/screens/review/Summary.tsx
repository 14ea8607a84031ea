// What the shots add up to. The method is in docs/guides/review.md.

import type { SummaryView } from "../../engine/protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { say, sayAll } from "../../words/say.ts";

interface Props {
  summary: SummaryView;
  /** The shot that is on show. */
  index: number;
  onShow(index: number): void;
}

export function Summary({ summary, index, onShow }: Props) {
  const { tally, figures, mistakes, mistakes_title, caveats } = summary;
  return (
    <section class="summary card stack" aria-label={say("page-review-summary")}>
      <p>{say(tally)}</p>
      <div class="figures">
        {figures.map(([name, value, meaning]) => (
          <div key={say(name)}>
            <h2>{say(name)}</h2>
            <strong>{say(value)}</strong>
            <p class="aside">{say(meaning)}</p>
          </div>
        ))}
      </div>
      <p>{say(mistakes_title)}</p>
      {mistakes.map(([shot, text]) => (
        <Button key={shot} pressed={shot === index} onPress={() => onShow(shot)}>
          {say(text)}
        </Button>
      ))}
      {caveats.length > 0 && <p class="aside">{sayAll(caveats)}</p>}
    </section>
  );
}
