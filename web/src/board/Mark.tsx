// What a shot leaves on a square. Each answer has a shape of its own.

import type { Square } from "../engine/protocol.ts";

const BURST = "M50 12l8 17 18-7-4 19 17 9-17 9 5 19-19-7-8 18-8-18-19 7 5-19-17-9 17-9-4-19 18 7z";

export function describeMark({ mark, ship }: Square): string {
  return [mark !== "blank" && mark, ship?.name].filter(Boolean).join(", ");
}

export function Mark({ square }: { square: Pick<Square, "mark" | "ship" | "hull"> }) {
  const { mark, ship } = square;
  const onHull = square.hull !== null;
  if (mark === "blank") return null;
  // A hull says which ship it is; without one, the letter must.
  const letter = ship && !onHull && (
    <text x="50" y="51">
      {ship.letter}
    </text>
  );
  return (
    <svg key={mark} class={`mark ${mark}`} viewBox="0 0 100 100" aria-hidden="true">
      <circle class="ripple" cx="50" cy="50" r="40" />
      {mark === "miss" && <circle class="peg" cx="50" cy="50" r="14" />}
      {mark === "hit" && (
        <g>
          <path class="burst" d={BURST} />
          {letter || <circle class="spark" cx="50" cy="50" r="11" />}
        </g>
      )}
      {mark === "sunk" && (
        <g>
          {!onHull && <rect class="hulk" x="10" y="10" width="80" height="80" rx="22" />}
          {letter || <path class="cross" d="M37 37l26 26M63 37L37 63" />}
        </g>
      )}
    </svg>
  );
}
