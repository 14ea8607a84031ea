// The heat map: lightness and a figure on every square, so that nothing is told by hue.

import type { Square } from "../engine/protocol.ts";
import { wholePercent } from "../ui/wording.ts";

/** The colours are in styles/theme.css. Step 0 is kept for squares where no ship can be. */
const STEPS = [0, 1, 2, 3, 4, 5, 6];

interface Warmth {
  chance: number;
  step: number;
  figure: string;
}

/** How each square that is still to be shot looks, with the likeliest at the top of the scale. */
export function heatScale(squares: Square[][], chances: number[][]) {
  const chanceOf = ({ row, col }: Square) => chances[row]?.[col] ?? 0;
  const isOpen = ({ mark }: Square) => mark === "blank";
  const highest = Math.max(...squares.flat().filter(isOpen).map(chanceOf));
  return (square: Square): Warmth | undefined => {
    if (!isOpen(square)) return undefined;
    const chance = chanceOf(square);
    if (chance === 0) return { chance, step: 0, figure: "" };
    const step = Math.ceil((chance / highest) * (STEPS.length - 1));
    return { chance, step, figure: wholePercent(chance) };
  };
}

export function HeatLegend() {
  return (
    <p class="scale aside">
      <span>Chance in %: low</span>
      {STEPS.slice(1).map((step) => (
        <i key={step} data-heat={step} />
      ))}
      <span>high</span>
    </p>
  );
}
