import { Hull } from "../../board/Hull.tsx";
import type { ShipView } from "../../engine/protocol.ts";
import { classes } from "../../ui/classes.ts";
import { say } from "../../words/say.ts";

interface Props {
  ships: ShipView[];
  held: number | undefined;
  /** Whether a tap on this ship would pick it, so that the next would turn it. */
  isUnpicked(index: number): boolean;
  onTap(index: number): void;
  onPress(index: number, event: PointerEvent): void;
}

function describe({ name, length, place }: ShipView): string {
  if (!place) return say("page-ship-unplaced", { name, length });
  return say("page-ship-placed", { name, length, place: place.name });
}

/** The whole fleet, to choose or drag a ship from. */
export function Dock({ ships, held, isUnpicked, onTap, onPress }: Props) {
  return (
    <ul class="dock" aria-label={say("page-your-ships")}>
      {ships.map((ship, index) => (
        <li key={index}>
          <button
            type="button"
            class={classes("docked", { launched: ship.place })}
            aria-pressed={index === held}
            data-repeats={isUnpicked(index) || undefined}
            aria-label={describe(ship)}
            onClick={() => onTap(index)}
            onPointerDown={(event) => onPress(index, event)}
          >
            <Hull ship={ship} />
            {say(ship.name)}
          </button>
        </li>
      ))}
    </ul>
  );
}
