import type { GameSummary } from "../../engine/protocol.ts";
import { classes } from "../../ui/classes.ts";
import { say } from "../../words/say.ts";

/** A puzzle's score, with a shell for each miss that par allows. */
export function Goal({ summary: { misses, progress } }: { summary: GameSummary }) {
  if (!misses) return null;
  const [made, par] = misses;
  return (
    <p class={classes("goal", { "over-par": made > par })}>
      <span class="shells">
        {Array.from({ length: par }, (_, index) => (
          <i key={index} class={index < par - made ? undefined : "spent"} />
        ))}
      </span>
      <strong>{say(progress)}</strong>
    </p>
  );
}
