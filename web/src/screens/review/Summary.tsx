// What the shots add up to. The method is in docs/review.md.

import type { Review } from "../../engine/protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { percent, plural } from "../../ui/wording.ts";

interface Props {
  review: Review;
  refining: boolean;
  onShow(index: number): void;
}

export function Summary({ review, refining, onShow }: Props) {
  const { steps, skill, luck, luckDeviation, hits, expectedHits, costliest, forced } = review;
  const signed = luck.toLocaleString("en", { maximumFractionDigits: 1, signDisplay: "exceptZero" });
  const [firstForced] = forced;
  return (
    <section class="card stack" aria-label="Summary">
      <div class="figures">
        <div>
          <h2>Skill</h2>
          <strong>{skill === null ? "–" : `${Math.round(skill * 100)}%`}</strong>
          <p class="aside">
            {skill === null
              ? "No choice could have mattered."
              : "of the way from a blind shot to the likeliest square"}
          </p>
        </div>
        <div>
          <h2>Luck</h2>
          <strong>{signed}</strong>
          <p class="aside">
            {plural(hits, "hit")} from shots worth {expectedHits.toFixed(1)} ±{" "}
            {luckDeviation.toFixed(1)}
          </p>
        </div>
      </div>
      {!review.exact && (
        <p class="aside">Some chances are estimates{refining && "; counting them properly…"}</p>
      )}

      {firstForced !== undefined && (
        <>
          <h2>Forced hits</h2>
          <p class="aside">
            {review.onlyForcedHits
              ? "The defender missed whenever it could, so every hit had to be cornered."
              : `${forced.length} of the ${plural(hits, "hit")} could not have been misses.`}
          </p>
          <Button onPress={() => onShow(firstForced)}>
            The first: shot {firstForced + 1}, {steps[firstForced]?.shot.cell}
          </Button>
        </>
      )}

      <h2>Costliest choices</h2>
      {costliest.length === 0 && <p class="aside">None gave up as much as one point.</p>}
      {costliest.map((index) => {
        const step = steps[index];
        return (
          step && (
            <Button key={index} onPress={() => onShow(index)}>
              Shot {index + 1}: {step.shot.cell} {percent(step.chance)}, not {step.best}{" "}
              {percent(step.bestChance)}
            </Button>
          )
        );
      })}
    </section>
  );
}
