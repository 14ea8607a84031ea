import type { Step } from "../../engine/protocol.ts";
import { classes } from "../../ui/classes.ts";

interface Props {
  steps: Step[];
  index: number;
  /** What a screen reader says for this step. */
  text: string;
  onMove(index: number): void;
}

/** Each shot's chance in front of the best on offer, with a slider over them. */
export function Timeline({ steps, index, text, onMove }: Props) {
  const bar = (chance: number) => ({ height: `${chance * 100}%` });
  return (
    <div class="stack graph">
      <div class="timeline">
        {steps.map(({ shot, chance, bestChance }, at) => (
          <span key={shot.cell} class={classes(shot.mark, { now: at === index })}>
            <i class="offered" style={bar(bestChance)} />
            <i class="taken" style={bar(chance)} />
          </span>
        ))}
        <input
          type="range"
          aria-label="Shot"
          aria-valuetext={text}
          min={0}
          max={steps.length - 1}
          value={index}
          onInput={(event) => onMove(event.currentTarget.valueAsNumber)}
        />
      </div>
      <p class="key aside" aria-hidden="true">
        <i class="taken" /> chance taken <i class="offered" /> best on offer <i class="struck" />{" "}
        hit
      </p>
    </div>
  );
}
