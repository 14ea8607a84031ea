import type { Refined } from "../engine/ask.ts";
import type { Odds } from "../engine/protocol.ts";
import { classes } from "../ui/classes.ts";
import { layoutCount } from "../ui/wording.ts";

/** Rounds up, so that an estimate never claims to have no error. */
const plusOrMinus = (share: number) => `±${(Math.ceil(share * 1000) / 10).toFixed(1)}`;

/** How many fleets still fit the answers. An estimate says that it is one, and how rough. */
export function LayoutCount({ value: odds, error, refining, stale }: Refined<Odds>) {
  if (error) return <p class="count aside">{error}</p>;
  if (!odds) return <p class="count aside working">Counting the fleets that fit…</p>;
  const { layouts } = odds;
  const one = "exact" in layouts && layouts.exact === "1";
  return (
    <p class={classes("count aside", { working: stale })}>
      <strong>{layoutCount(layouts)}</strong> {one ? "fleet still fits" : "fleets still fit"}{" "}
      {"about" in layouts && (
        <span
          class={classes("tag", { working: refining })}
          title={`Each square's chance is good to ${plusOrMinus(layouts.chanceError)} points.`}
        >
          estimate {plusOrMinus(layouts.error)}%{refining && ", counting…"}
        </span>
      )}
    </p>
  );
}
