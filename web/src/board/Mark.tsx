// What is known of a cell. Each state has a shape of its own.

import type { CellView } from "../engine/protocol.ts";

const BURST = "M50 12l8 17 18-7-4 19 17 9-17 9 5 19-19-7-8 18-8-18-19 7 5-19-17-9 17-9-4-19 18 7z";
const SAND = "M9 54C5 34 22 26 32 16S62 6 74 17 96 40 91 60 76 92 52 91 13 76 9 54z";
const SCRUB = "M27 52C26 40 36 36 43 30S64 28 69 38 76 58 66 65 29 72 27 52z";
/** The same on every side, so that it says nothing of where the ship went. */
const SWIRL =
  "M50 26a27 27 0 0 1 34 22M74 50a27 27 0 0 1-22 34M50 74a27 27 0 0 1-34-22M26 50a27 27 0 0 1 22-34";
const SHADOW = "M-50 26H110Q150 28 172 50 150 72 110 74H-50Q-72 74-72 50T-50 26z";

type Props = Pick<CellView, "state" | "ship" | "letter"> & { dodged?: boolean };

export function Mark({ state, ship, letter, dodged }: Props) {
  if (state === "open") return null;
  const onHull = ship !== null;
  // A hull says which ship it is; without one, the letter must.
  const initial = letter && !onHull && (
    <text x="50" y="51">
      {letter}
    </text>
  );
  return (
    <svg key={state} class={`mark ${state}`} viewBox="0 0 100 100" aria-hidden="true">
      <circle class="ripple" cx="50" cy="50" r="40" />
      {state === "island" && <path class="sand" d={SAND} />}
      {state === "island" && <path class="scrub" d={SCRUB} />}
      {state === "water" && <path class="calm" d="M30 52q10-11 20-2t20-2" />}
      {dodged && <path class="shadow" d={SHADOW} />}
      {dodged && <path class="swirl" d={SWIRL} />}
      {state === "miss" && <circle class="peg" cx="50" cy="50" r="14" />}
      {(state === "hit" || state === "sunk") && <circle class="shrapnel" cx="50" cy="50" r="40" />}
      {state === "hit" && (
        <g>
          <path class="burst" d={BURST} />
          {initial && <circle class="badge" cx="50" cy="50" r="33" />}
          {initial || <circle class="spark" cx="50" cy="50" r="11" />}
        </g>
      )}
      {state === "sunk" && (
        <g>
          {!onHull && <rect class="hulk" x="10" y="10" width="80" height="80" rx="22" />}
          {initial || <path class="cross" d="M37 37l26 26M63 37L37 63" />}
        </g>
      )}
    </svg>
  );
}
