// The heat map: lightness and a figure on every cell, so that nothing is told by hue.

import type { CellHeat, HeatView } from "../engine/protocol.ts";

/** The colours are in styles/theme.css. Step 0 is kept for cells where no ship can be. */
const HOTTEST = 6;

export function heatStep({ warmth }: CellHeat): number {
  return Math.ceil(warmth * HOTTEST);
}

export function HeatLegend({ heat }: { heat: HeatView | null | undefined }) {
  return <p class="legend aside">{heat?.legend}</p>;
}
