// A ship seen from above, bow to the right, 100 units to a cell.

import { classes } from "../ui/classes.ts";

export interface Shape {
  length: number;
  letter?: string;
  sunk?: boolean;
}

const disc = (x: number, radius: number) =>
  `M${x - radius} 50a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`;

const box = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

function outline({ letter, length }: Shape): { plating: string; fittings: string } {
  const bow = length * 100 - 5;
  const middles = Array.from({ length }, (_, index) => index * 100 + 50);
  if (letter === "C" && length >= 5) {
    return {
      plating: `M22 12H${bow - 60}L${bow} 32V68L${bow - 60} 88H22L7 76V24z`,
      fittings: middles.map((x) => box(x - 26, 46, 48, 8)).join("") + box(bow * 0.56, 19, 74, 16),
    };
  }
  if (letter === "S" && length > 1) {
    return {
      plating: `M7 26L34 42Q70 20 120 20H${bow - 42}C${bow + 12} 20 ${bow + 12} 80 ${bow - 42} 80H120Q70 80 34 58L7 74z`,
      fittings: `M${bow / 2 - 14} 38h48a12 12 0 0 1 0 24h-48a12 12 0 0 1 0-24z${disc(bow - 46, 7)}`,
    };
  }
  const turret = (x: number, facing: 1 | -1) =>
    disc(x, 15) + box(facing > 0 ? x : x - 34, 46, 34, 8);
  const fitting = (x: number, index: number) => {
    if (length === 1) return disc(x - 6, 13);
    if (index === length - 1) return turret(x - 18, 1);
    return index === 0 && length > 2 ? turret(x + 12, -1) : box(x - 24, 34, 56, 32);
  };
  const shoulder = Math.max(bow - 85, 36);
  return {
    plating: `M30 16H${shoulder}Q${bow - 25} 18 ${bow} 50Q${bow - 25} 82 ${shoulder} 84H30Q7 84 7 50T30 16z`,
    fittings: middles.map(fitting).join(""),
  };
}

export function Hull({ ship }: { ship: Shape }) {
  const { plating, fittings } = outline(ship);
  return (
    <svg
      class={classes("hull", { sunk: ship.sunk })}
      viewBox={`0 0 ${ship.length * 100} 100`}
      aria-hidden="true"
    >
      <path class="plating" d={plating} />
      <path class="fittings" d={fittings} />
    </svg>
  );
}
