import { useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { HeatLegend } from "../../board/Heat.tsx";
import { LayoutCount } from "../../board/LayoutCount.tsx";
import { useReply } from "../../engine/ask.ts";
import type { Message, Side, StepView } from "../../engine/protocol.ts";
import { read } from "../../platform/store.ts";
import { announce } from "../../state/notices.ts";
import { textToOpen } from "../../state/opening.ts";
import { useReview } from "../../state/review.ts";
import { forward } from "../../state/route.ts";
import { copyLink } from "../../state/sharing.ts";
import { Button } from "../../ui/Button.tsx";
import { Failed, Waiting } from "../../ui/Status.tsx";
import { say } from "../../words/say.ts";
import { Summary } from "./Summary.tsx";
import { Timeline } from "./Timeline.tsx";

/** `detail` is a record's id or a packed text, and then perhaps the side: `game/k3x/second`. */
export function ReviewScreen({ detail }: { detail: string }) {
  const source = detail.replace(/\/(first|second)$/, "");
  const side = detail.endsWith("/second") ? "second" : "first";
  const given = source.startsWith("game/") ? read(source)?.text : `#review/${source}`;
  const { value: opened, error } = useReply("open", given === undefined ? null : textToOpen(given));
  if (given === undefined) return <Failed cause={say("page-game-missing")} />;
  if (!opened) return <Waiting error={error} />;
  if (opened.kind === "question") return <Failed cause={say(opened.cause)} />;
  if (opened.kind === "puzzle") return <Failed cause={say("page-open-no-shots")} />;
  if (opened.kind === "game" && opened.is_secret)
    return <Failed cause={say("page-review-too-soon")} />;
  const [title, sides] =
    opened.kind === "game" ? [opened.summary.title, opened.reviews] : [opened.rules.title, []];
  const { text } = opened;
  return (
    <Review
      key={text}
      {...{ text, title, side }}
      sides={sides.map(([other, label]) => ({
        label,
        isShown: other === side,
        show: () => forward("review", `${source}/${other}`),
      }))}
      onLink={() => copyLink("review", text, side === "first" ? "" : `/${side}`)}
    />
  );
}

interface Props {
  text: string;
  title: Message;
  side: Side;
  /** Every side's shots that can be reviewed. */
  sides: { label: Message; isShown: boolean; show(): void }[];
  onLink?(): unknown;
}

function tell({ index, shot, text }: StepView): string {
  return say("page-review-step", {
    number: index + 1,
    cell: shot.name,
    answer: shot.answer,
    judgement: text,
  });
}

export function Review({ text, title, side, sides, onLink }: Props) {
  const { steps, judged, summary, error } = useReview(text, side);
  const [index, setIndex] = useState(0);
  const step = steps[index] ?? steps.at(-1);
  if (!step) return <Waiting what={say("page-review-starting")} error={error} />;
  const { shot, shots } = step;

  function show(wanted: number) {
    setIndex(wanted);
    if (steps[wanted]) announce(tell(steps[wanted]));
  }

  function reveal(wanted: number) {
    show(wanted);
    scrollTo(0, 0);
  }

  return (
    <div class="play review">
      <header>
        <h1>{say("page-review-heading", { title })}</h1>
      </header>
      <section class="main-board">
        <Board
          label={say("page-review-board")}
          board={step.board}
          heat={step.heat}
          rings={{
            last: step.volley.filter((it) => it !== shot.cell),
            chosen: [shot.cell],
            best: [step.better],
          }}
        />
      </section>
      <div class="side">
        <div class="standing">
          <p class="aside">{say("page-review-before", { number: step.index + 1, shots })}</p>
          <LayoutCount
            lead={say("page-can-still-claim")}
            value={step.heat}
            refining={step.index >= judged && !error}
          />
        </div>
        <section class="step" aria-label={say("page-review-shots")} data-repeats>
          <Button
            icon="previous"
            label={say("page-review-previous")}
            unavailable={step.index === 0}
            onPress={() => show(step.index - 1)}
          />
          <div>
            <p data-kind={shot.kind}>
              <strong>{shot.name}</strong> {say(shot.answer)}
            </p>
            <p class="aside">{say(step.text)}</p>
          </div>
          <Button
            icon="next"
            label={say("page-review-next")}
            unavailable={step === steps.at(-1)}
            onPress={() => show(step.index + 1)}
          />
        </section>
        <Timeline steps={steps} step={step} text={tell(step)} onMove={setIndex}>
          {!summary && !error && say("page-review-progress", { judged, shots })}
        </Timeline>
        {sides.length > 1 && (
          <div class="buttons">
            {sides.map(({ label, isShown, show }, index) => (
              <Button key={index} pressed={isShown} onPress={show}>
                {say(label)}
              </Button>
            ))}
          </div>
        )}
        {error && (
          <p class="warning" role="alert">
            {error}
          </p>
        )}
        {summary && <Summary summary={summary} index={step.index} onShow={reveal} />}
        {summary && onLink && (
          <Button icon="link" onPress={onLink}>
            {say("page-link")}
          </Button>
        )}
        <HeatLegend heat={step.heat} board={step.board} />
      </div>
    </div>
  );
}
