// The question, and the buttons that answer it. Its height never changes.

import { Mark } from "../../board/Mark.tsx";
import type { Pending } from "../../engine/ask.ts";
import type {
  AdviceView,
  AdvisorCommand,
  AdvisorView,
  AnswerKind,
  Question,
} from "../../engine/protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { say } from "../../words/say.ts";

export interface Advised {
  view: AdvisorView;
  advice: Pending<AdviceView>;
  send(command: AdvisorCommand): Promise<void>;
}

const HEADLINE_CELLS = 5;
const LABELS = {
  miss: "page-advisor-miss",
  hit: "page-advisor-hit",
  sunk: "page-advisor-sunk",
} as const;

/** A long volley does not fit in the headline, and goes among the notes. */
export function isHeadline({ cells }: AdviceView): boolean {
  return cells.length <= HEADLINE_CELLS;
}

function lines({ view, advice }: Advised, asked: Question | null): [string, string?] {
  if (view.question) return [say(view.question.text), say("page-advisor-cancel")];
  if (view.conflict) return [say("page-advisor-conflicting"), say("page-advisor-choose-mend")];
  if (advice.error) return [say("page-advisor-no-suggestion"), say("page-advisor-tap-a-cell")];
  const question = asked ? say(asked.text) : undefined;
  if (advice.value && isHeadline(advice.value)) return [say(advice.value.text), question];
  return [question ?? say("page-advisor-thinking")];
}

interface Props extends Advised {
  /** The question that the view and the advice put. */
  asked: Question | null;
  /** The question that can be answered now. For a cell just chosen, only its name is known yet. */
  question: Question | { cell: string; name: string; entered: null } | null;
  onNextGame(): Promise<void>;
}

export function Answers(props: Props) {
  const { view, asked, question, send, onNextGame } = props;
  const [headline, below] =
    question && "name" in question && question.cell !== asked?.cell
      ? [`${question.name}…`]
      : lines(props, asked);
  return (
    <section class="answers" aria-label={say("page-advisor-answer")}>
      <div class="asking">
        <strong>{headline}</strong>
        <p class="aside">{below}</p>
      </div>
      <Undo view={view} send={send} />
      {view.summary.is_over && !question ? (
        <Button look="primary" onPress={onNextGame}>
          {say("page-advised-next")}
        </Button>
      ) : (
        <Kinds
          kinds={view.answers}
          pressed={question?.entered ?? undefined}
          onPress={question && ((kind) => send({ answer: { cell: question.cell, kind } }))}
        />
      )}
      {question?.entered ? (
        <Button
          icon="close"
          label={say("page-advisor-remove")}
          onPress={() => send({ remove: question.cell })}
        />
      ) : (
        <Button
          icon="brush"
          label={say("page-advisor-copy")}
          onPress={() => send({ copy: true })}
        />
      )}
    </section>
  );
}

export function Undo({ view, send }: Pick<Advised, "view" | "send">) {
  return (
    <Button
      icon="undo"
      label={say("page-undo")}
      unavailable={!view.can_undo}
      onPress={() => send("undo")}
    />
  );
}

interface KindsProps {
  kinds: AnswerKind[];
  /** Which is pressed, if they are buttons that stay so. */
  pressed: AnswerKind | null | undefined;
  onPress: ((kind: AnswerKind) => unknown) | null;
}

export function Kinds({ kinds, pressed, onPress }: KindsProps) {
  return (
    <div class="kinds">
      {kinds.map((kind) => (
        <Button
          key={kind}
          pressed={pressed === undefined ? undefined : pressed === kind}
          unavailable={!onPress}
          onPress={() => onPress?.(kind)}
        >
          <span class="sign">
            <Mark state={kind} ship={null} letter={null} />
          </span>
          {say(LABELS[kind])}
        </Button>
      ))}
    </div>
  );
}
