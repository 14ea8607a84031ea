import { useEffect, useState } from "preact/hooks";
import { Berths } from "../../board/Berth.tsx";
import { Board } from "../../board/Board.tsx";
import { HeatLegend } from "../../board/Heat.tsx";
import { LayoutCount } from "../../board/LayoutCount.tsx";
import { useRefined, useReply } from "../../engine/ask.ts";
import type { Review, Step } from "../../engine/protocol.ts";
import { copyLink } from "../../platform/export.ts";
import { unpack } from "../../platform/link.ts";
import { Button } from "../../ui/Button.tsx";
import { announce } from "../../ui/notices.ts";
import { Failed, Waiting } from "../../ui/Status.tsx";
import { percent, result, rulesTitle } from "../../ui/wording.ts";
import { Summary } from "./Summary.tsx";
import { Timeline } from "./Timeline.tsx";

export function ReviewScreen({ packed }: { packed: string }) {
  const [log, setLog] = useState<string | Error | null>(null);
  useEffect(() => {
    unpack(packed).then(setLog, setLog);
  }, [packed]);
  const {
    value: review,
    error,
    refining,
  } = useRefined("review", log instanceof Error ? null : log);
  if (log instanceof Error) return <Failed cause={log.message} />;
  if (!review || log === null) return <Waiting what="Weighing every shot" error={error} />;
  return <Replay log={log} review={review} refining={refining} />;
}

function judge({ shot, chance, best, bestChance, forced }: Step): string {
  if (forced) return "Forced: every fleet that fitted had a ship there.";
  if (best === shot.cell) return `${percent(chance)} chance: the best on offer.`;
  return `${percent(chance)} chance, when ${best} had ${percent(bestChance)}.`;
}

function tell(step: Step, index: number): string {
  return `Shot ${index + 1}, ${step.shot.cell}: ${result(step.shot)}. ${judge(step)}`;
}

function Replay({ log, review, refining }: { log: string; review: Review; refining: boolean }) {
  const { steps } = review;
  const [index, setIndex] = useState(0);
  const board = useReply("rewind", { log, shots: index }).value;
  const step = steps[index];
  if (!step) return <Failed cause="There are no shots to review." />;

  function show(wanted: number) {
    setIndex(wanted);
    if (steps[wanted]) announce(tell(steps[wanted], wanted));
  }

  return (
    <div class="table">
      <header class="spread">
        <h1>Review · {rulesTitle(review.rules)}</h1>
        <p class="aside score">
          Before shot {index + 1} of {steps.length}
        </p>
      </header>
      <section class="stack main-board" aria-label="The board before the shot">
        {board && (
          <Board
            label="The board before the shot"
            squares={board.squares}
            chances={step.odds.chances}
            rings={{
              chosen: [step.shot.cell],
              best: [step.best === step.shot.cell ? null : step.best],
            }}
          >
            <Berths ships={board.hulls} />
          </Board>
        )}
        <div class="below-board">
          <LayoutCount value={step.odds} stale={false} refining={refining} />
          <HeatLegend />
        </div>
      </section>
      <div class="side stack">
        <section class="stepper toolbar stack" aria-label="Shots">
          <div class="step" data-repeats>
            <Button
              icon="previous"
              label="Previous shot"
              unavailable={index === 0}
              onPress={() => show(index - 1)}
            />
            <div>
              <p class={`call ${step.shot.mark}`}>
                <strong>{step.shot.cell}</strong> {result(step.shot)}
              </p>
              <p class="aside">{judge(step)}</p>
            </div>
            <Button
              icon="next"
              label="Next shot"
              unavailable={index === steps.length - 1}
              onPress={() => show(index + 1)}
            />
          </div>
          <Timeline steps={steps} index={index} text={tell(step, index)} onMove={setIndex} />
        </section>
        <Summary review={review} refining={refining} onShow={show} />
        <Button icon="link" onPress={() => copyLink("review", log)}>
          Link to this review
        </Button>
      </div>
    </div>
  );
}
