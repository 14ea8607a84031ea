import { Hull } from "../../board/Hull.tsx";
import type { ShipView } from "../../engine/protocol.ts";
import { classes } from "../../ui/classes.ts";

interface Props {
  ships: ShipView[];
  held: number | undefined;
  onTap(index: number): void;
  onPress(index: number, event: PointerEvent): void;
}

/** The whole fleet, to choose or drag a ship from. */
export function Dock({ ships, held, onTap, onPress }: Props) {
  return (
    <ul class="dock" aria-label="Your ships">
      {ships.map((ship, index) => (
        <li key={index}>
          <button
            type="button"
            class={classes("docked", { launched: ship.place })}
            aria-pressed={index === held}
            aria-label={`${ship.name}, length ${ship.length}, ${ship.place?.name ?? "not placed"}`}
            onClick={() => onTap(index)}
            onPointerDown={(event) => onPress(index, event)}
          >
            <Hull ship={ship} />
            {ship.name}
          </button>
        </li>
      ))}
    </ul>
  );
}
