// The question, and the buttons that answer it. Its height never changes.

import { Mark } from "../../board/Mark.tsx";
import type { Pending } from "../../engine/ask.ts";
import type { AdviceView, AdvisorCommand, AdvisorView, Question } from "../../engine/protocol.ts";
import { Button } from "../../ui/Button.tsx";

export interface Advised {
  view: AdvisorView;
  advice: Pending<AdviceView>;
  send(command: AdvisorCommand): Promise<void>;
}

const HEADLINE_CELLS = 5;
const LABELS = { miss: "Miss", hit: "Hit", sunk: "Sunk" };
/** A board that is half copied often fits no layout, as when a Sunk comes before its hits. */
const UNFINISHED = "No layout fits the entries so far.";

/** The advice as a headline, and what is too long for one: its reason, or a long volley. */
export function splitAdvice(advice: AdviceView | undefined): { headline?: string; rest?: string } {
  if (!advice) return {};
  if (advice.cells.length > HEADLINE_CELLS) return { rest: advice.text };
  const [headline, ...rest] = advice.text.split(/(?<=\.) /);
  return { headline, rest: rest.join(" ") };
}

function lines({ view, advice }: Advised, asked: Question | null): [string, string?] {
  if (view.question) return [view.question.text, "Tap it again to cancel."];
  if (view.copying) return ["Tap a cell to enter it", view.conflict ? UNFINISHED : undefined];
  if (view.conflict) return ["These cannot all be true", "Choose a mend, or tap a cell."];
  if (advice.error) return ["No suggestion", "Tap a cell to enter it."];
  const { headline } = splitAdvice(advice.value);
  return headline ? [headline, asked?.text] : [asked?.text ?? "Thinking…"];
}

interface Props extends Advised {
  /** The question that the view and the advice put. */
  asked: Question | null;
  /** The question that can be answered now. */
  question: Question | null;
}

export function Answers(props: Props) {
  const { view, asked, question, send } = props;
  const [headline, below] =
    question && question.cell !== asked?.cell ? [question.text] : lines(props, asked);
  return (
    <section class="answers" aria-label="Answer">
      <div class="asking">
        <strong>{headline}</strong>
        <p class="aside">{below}</p>
      </div>
      <Button icon="undo" label="Undo" unavailable={!view.can_undo} onPress={() => send("undo")} />
      <div class="kinds">
        {view.answers.map((kind) => (
          <Button
            key={kind}
            pressed={question?.entered ? question.entered === kind : undefined}
            unavailable={!question}
            onPress={() => question && send({ answer: { cell: question.cell, kind } })}
          >
            <span class="sign">
              <Mark state={kind} ship={null} letter={null} />
            </span>
            {LABELS[kind]}
          </Button>
        ))}
      </div>
      <Button
        icon="close"
        label="Remove this entry"
        unavailable={!question?.entered}
        onPress={() => question && send({ remove: question.cell })}
      />
    </section>
  );
}
