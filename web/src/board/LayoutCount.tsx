import type { Pending } from "../engine/ask.ts";
import type { HeatView } from "../engine/protocol.ts";
import { classes } from "../ui/classes.ts";
import { say } from "../words/say.ts";

interface Props extends Pending<Pick<HeatView, "count">> {
  /** The words that lead up to the count. */
  lead?: string;
  refining?: boolean;
}

/** How many layouts still fit the answers. */
export function LayoutCount({ lead, value, error, refining }: Props) {
  if (error) return <p class="count aside">{error}</p>;
  return (
    <p class="count aside">
      {lead}{" "}
      <strong class={classes("", { working: refining || !value })}>
        {value ? say(value.count) : "…"}
      </strong>
    </p>
  );
}
