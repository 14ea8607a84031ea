import type { TargetedPointerEvent } from "preact";
import type { StepView } from "../../engine/protocol.ts";
import { classes } from "../../ui/classes.ts";
import { say } from "../../words/say.ts";

interface Props {
  /** The shots that have been judged. The others have their places kept. */
  steps: StepView[];
  step: StepView;
  /** What a screen reader says for this step. */
  text: string;
  onMove(index: number): void;
  /** The progress, which stands in for the key until it is complete. */
  children: string | false;
}

/** Each shot's chance in front of the best on offer. */
export function Timeline({ steps, step, text, onMove, children: progress }: Props) {
  const bar = (chance = 0) => ({ height: `${chance * 100}%` });

  // A slider's own thumb has a width, and so would not land on the bar under the pointer.
  function point({ currentTarget: chart, clientX, buttons }: TargetedPointerEvent<HTMLElement>) {
    const { left, width } = chart.getBoundingClientRect();
    const index = Math.floor(((clientX - left) / width) * step.shots);
    if (buttons === 1) onMove(Math.max(0, Math.min(index, steps.length - 1)));
  }

  return (
    <div class="stack graph">
      <div
        class="timeline"
        style={{ "--shots": step.shots }}
        data-repeats
        onPointerDown={point}
        onPointerMove={point}
      >
        {steps.map(({ index, shot, chances, mark }) => (
          <span
            key={index}
            class={classes("", { now: index === step.index, mistake: mark === "mistake" })}
            data-kind={shot.kind}
          >
            <i class="offered" style={bar(chances?.[1])} />
            <i class="taken" style={bar(chances?.[0])} />
          </span>
        ))}
        <input
          class="unseen"
          type="range"
          aria-label={say("page-review-shot")}
          aria-valuetext={text}
          min={0}
          max={steps.length - 1}
          value={step.index}
          onInput={(event) => onMove(event.currentTarget.valueAsNumber)}
        />
      </div>
      {progress ? (
        <p class="key aside working">{progress}</p>
      ) : (
        <p class="key aside" aria-hidden="true">
          <i class="taken" /> {say("page-review-key-taken")} <i class="offered" />{" "}
          {say("page-review-key-offered")} <i class="struck" /> {say("page-review-key-hit")}{" "}
          <i class="slip" /> {say("page-review-key-mistake")}
        </p>
      )}
    </div>
  );
}
