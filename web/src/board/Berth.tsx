// A ship in its place on a board. It glides when the place changes.

import type { Ship } from "../engine/protocol.ts";
import { classes } from "../ui/classes.ts";
import { Hull } from "./Hull.tsx";

interface Props {
  ship: Omit<Ship, "span" | "index">;
  look?: "ghost" | "held" | "refused" | undefined;
  lettersOnTop?: boolean;
}

export function Berth({ ship, look, lettersOnTop = false }: Props) {
  const [row, col] = lettersOnTop ? [ship.col, ship.row] : [ship.row, ship.col];
  return (
    <div
      class={classes(`berth ${look ?? ""}`, { down: ship.vertical !== lettersOnTop })}
      style={{ "--row": row, "--col": col, "--length": ship.length }}
    >
      <Hull kind={ship} sunk={ship.sunk} />
    </div>
  );
}

/** A whole fleet. Twins may swap indices as they sink, so a wreck is known by its place. */
export function Berths({ ships, ...rest }: { ships: Ship[] } & Omit<Props, "ship">) {
  return (
    <>
      {ships.map((ship) => (
        <Berth key={ship.sunk ? ship.span : ship.index} ship={ship} {...rest} />
      ))}
    </>
  );
}
