// The engine's facts, put into words.

import type { Layouts, Rules, Shot } from "../engine/protocol.ts";

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Rounds, but never to 0 or 100 unless the chance is exactly that. */
export function wholePercent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1";
  return String(chance < 1 ? Math.min(Math.round(chance * 100), 99) : 100);
}

export function percent(chance: number): string {
  return `${wholePercent(chance)}%`;
}

export function layoutCount(layouts: Layouts): string {
  if ("exact" in layouts) return BigInt(layouts.exact).toLocaleString("en");
  const notation = layouts.about < 1e15 ? "compact" : "scientific";
  const style = { notation, compactDisplay: "long", maximumSignificantDigits: 3 } as const;
  return `about ${layouts.about.toLocaleString("en", style).replace("E", " × 10^")}`;
}

export function result({ mark, ship }: Shot): string {
  return ship ? `${mark} the ${ship.name}` : mark;
}

const PRESET_TITLES: Record<string, string> = {
  classic: "Classic",
  hasbro: "Hasbro",
  cubido: "Cubido",
  russian: "Russian, Sea Battle 10×10",
  german: "German",
  sea8: "Sea Battle 8×8",
  sea9: "Sea Battle 9×9",
};

export function rulesTitle({ preset, rows, cols }: Rules): string {
  return preset ? (PRESET_TITLES[preset] ?? preset) : `Custom ${rows}×${cols}`;
}

const TOUCH = { any: "may touch", corners: "may meet at corners", none: "may not touch" };

const REVEAL = {
  silent: "Sinkings are not announced.",
  sunk: "Wrecks are not named.",
  name: "Wrecks are named.",
  cells: "Wrecks are shown.",
  hits: "Every hit names its ship.",
};

export function rulesSummary({ rows, cols, ships, touch, reveal, turns }: Rules): string {
  const fleet = ships === 1 ? "one ship" : `${ships} ships that ${TOUCH[touch]}`;
  const again = turns === "again" ? " A hit shoots again." : "";
  return `${rows}×${cols}, ${fleet}. ${REVEAL[reveal]}${again}`;
}
