// A ship in its place on a board. It glides when the place changes.

import type { Place } from "../engine/protocol.ts";
import { classes } from "../ui/classes.ts";
import { Hull, type Shape } from "./Hull.tsx";

export type Look = "ghost" | "held" | "refused" | "wake";

interface Props {
  ship: Shape;
  place: Pick<Place, "x" | "y" | "vertical">;
  look?: Look | undefined;
}

export function Berth({ ship, place, look }: Props) {
  return (
    <div
      class={classes(`berth ${look ?? ""}`, { down: place.vertical })}
      style={{ "--row": place.y, "--col": place.x, "--length": ship.length }}
    >
      <Hull ship={ship} />
    </div>
  );
}
