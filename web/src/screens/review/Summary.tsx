// What the shots add up to. The method is in docs/guides/review.md.

import type { SummaryView } from "../../engine/protocol.ts";
import { Button } from "../../ui/Button.tsx";

interface Props {
  summary: SummaryView;
  /** The shot that is on show. */
  index: number;
  onShow(index: number): void;
}

export function Summary({ summary, index, onShow }: Props) {
  const { tally, figures, mistakes, mistakes_title, caveat } = summary;
  return (
    <section class="summary card stack" aria-label="Summary">
      <p>{tally}</p>
      <div class="figures">
        {figures.map(([name, value, meaning]) => (
          <div key={name}>
            <h2>{name}</h2>
            <strong>{value}</strong>
            <p class="aside">{meaning}</p>
          </div>
        ))}
      </div>
      <p>{mistakes_title}</p>
      {mistakes.map(([shot, text]) => (
        <Button key={shot} pressed={shot === index} onPress={() => onShow(shot)}>
          {text}
        </Button>
      ))}
      {caveat && <p class="aside">{caveat}</p>}
    </section>
  );
}
