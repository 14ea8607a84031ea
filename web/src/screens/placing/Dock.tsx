import { Hull } from "../../board/Hull.tsx";
import type { Board } from "../../engine/protocol.ts";
import { classes } from "../../ui/classes.ts";

interface Props {
  board: Board;
  held: number | undefined;
  onChoose(index: number): void;
  onPress(index: number, event: PointerEvent): void;
}

/** The whole fleet, to choose or drag a ship from. */
export function Dock({ board, held, onChoose, onPress }: Props) {
  return (
    <ul class="dock" aria-label="Your ships">
      {board.fleet.map((ship) => {
        const span = board.hulls.find(({ index }) => index === ship.index)?.span;
        return (
          <li key={ship.index}>
            <button
              type="button"
              class={classes("docked", { launched: span })}
              aria-pressed={ship.index === held}
              aria-label={`${ship.name}, length ${ship.length}, ${span ?? "not placed"}`}
              onClick={() => onChoose(ship.index)}
              onPointerDown={(event) => onPress(ship.index, event)}
            >
              <Hull kind={ship} />
              {ship.name}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
