// Where a ship in hand lies under a finger. Whether it may lie there is for the engine to say.

import type { BoardView, PlacingCommand } from "../../engine/protocol.ts";

/** A ship in hand: its index, and how many cells from its top or left end it is held. */
export interface Grip {
  ship: number;
  along: number;
}

function locate({ cells }: BoardView, name: string | undefined) {
  const y = cells.findIndex((line) => line.some(({ cell }) => cell === name));
  return { x: cells[y]?.findIndex(({ cell }) => cell === name) ?? -1, y };
}

export function gripAt(board: BoardView, cell: string, ship: number): Grip {
  const { x, y } = locate(board, cell);
  const place = board.ships[ship]?.place ?? { x, y };
  return { ship, along: x - place.x + y - place.y };
}

/** The gripped ship's place over a cell, nudged in from the board's edges. */
export function placeOver(
  board: BoardView,
  cell: string | undefined,
  { ship, along }: Grip,
  upright: boolean,
) {
  const over = locate(board, cell);
  const { place, length = 0 } = board.ships[ship] ?? {};
  const vertical = place?.vertical ?? upright;
  const room = (vertical ? board.side_labels : board.top_labels).length - length;
  const nudged = (at: number) => Math.max(0, Math.min(at - along, room));
  const [x, y] = vertical ? [over.x, nudged(over.y)] : [nudged(over.x), over.y];
  const start = board.cells[y]?.[x]?.cell;
  if (!start) return undefined;
  const command: PlacingCommand = { place: { ship, start, vertical } };
  return { x, y, vertical, command };
}
