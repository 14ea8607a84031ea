// The heat map: lightness and a figure on every cell, so that nothing is told by hue.

import type { BoardView, CellHeat, HeatView } from "../engine/protocol.ts";
import { say } from "../words/say.ts";

/** The colours are in styles/theme.css. Step 0 is kept for cells where no ship can be. */
const HOTTEST = 6;

export function heatStep({ warmth }: CellHeat): number {
  return Math.ceil(warmth * HOTTEST);
}

interface Props {
  heat: HeatView | null | undefined;
  board: BoardView;
}

/** Only an open cell shows its figure. */
export function HeatLegend({ heat, board }: Props) {
  if (!heat?.exact) return <p class="legend aside">{heat && say(heat.legend)}</p>;
  const open = new Set(board.cells.flat().flatMap((it) => (it.state === "open" ? [it.cell] : [])));
  const drawn = new Set(heat.cells.flatMap(({ cell, figure }) => (open.has(cell) ? [figure] : [])));
  const sentences = [
    drawn.size > 0 && say("page-heat-key"),
    drawn.has("!!") && say("page-heat-key-ship"),
    drawn.has(".") && say("page-heat-key-water"),
  ];
  return <p class="legend aside">{sentences.filter(Boolean).join(" ")}</p>;
}
