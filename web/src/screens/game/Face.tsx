// The computer: the horned ship of the page's icon, with a face for each mood.

import type { Mood } from "../../engine/protocol.ts";

interface Features {
  /** Both are drawn in lines, and then mirrored. */
  brow: string;
  eye: string;
  mouth: string;
  isOpen?: boolean;
}

const FEATURES: Record<Mood, Features> = {
  gloating: {
    brow: "M19 22l9 3",
    eye: "M21 31q3-4 6 0",
    mouth: "M23 36h18q-1 8-9 8t-9-8z",
    isOpen: true,
  },
  smug: { brow: "M19 23l10 4", eye: "M25 30v2", mouth: "M25 39q8 5 15-3" },
  wary: { brow: "M20 26h9", eye: "M25 30v2", mouth: "M27 40l10-1" },
  nervous: { brow: "M20 26l8-4", eye: "M25 29v4", mouth: "M23 40q2-3 4.5 0t4.5 0 4.5 0 4.5 0" },
  hurt: {
    brow: "M20 23l7-2",
    eye: "M21 27l6 3-6 3",
    mouth: "M28 40a4 4 0 1 1 8 0 4 4 0 1 1-8 0z",
    isOpen: true,
  },
  beaten: { brow: "M20 27l8-3", eye: "M21 31q3 3 6 0", mouth: "M26 42q6-6 12 0" },
};

export function Face({ mood }: { mood: Mood }) {
  const { brow, eye, mouth, isOpen } = FEATURES[mood];
  const half = (
    <>
      <path class="horn" d="M18 23c-7-4-8-11-6-17 3 6 7 9 13 10z" />
      <path class="line" d={brow + eye} />
    </>
  );
  return (
    <svg class={`face ${mood}`} viewBox="0 0 64 64" aria-hidden="true">
      <rect class="night" width="64" height="64" rx="16" />
      <g class="figure">
        <path
          class="skin"
          d="M15 47V24a10 10 0 0 1 10-10h14a10 10 0 0 1 10 10v23zM5 48h54l-7 12H12z"
        />
        {half}
        <g transform="matrix(-1 0 0 1 64 0)">{half}</g>
        <path class={isOpen ? "night" : "line"} d={mouth} />
        {mood === "nervous" && <path class="sweat" d="M50 22q8 11 0 12-8-1 0-12z" />}
      </g>
      {mood === "beaten" && <path class="flag" d="M43 56V8h2q4-3 8 0t8 0v15q-4 3-8 0t-8 0v33z" />}
      <path class="swell" d="M5 58q6.75-5 13.5 0t13.5 0 13.5 0 13.5 0" />
    </svg>
  );
}
