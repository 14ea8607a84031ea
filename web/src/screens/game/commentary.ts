// What is said about a game, on the screen and to a screen reader.

import type { Exchange, Game, Hint } from "../../engine/protocol.ts";
import { percent, plural, result, rulesTitle } from "../../ui/wording.ts";

export function gameTitle({ level, defender, rules }: Game): string {
  return `${level ?? `Against ${defender}`} · ${rulesTitle(rules)}`;
}

export function verdict({ outcome, shots, helped }: Game): string {
  const help = helped ? ", with help" : "";
  if (outcome === "won") return `You won in ${plural(shots, "shot")}${help}`;
  return `You lost after ${plural(shots, "shot")}${help}`;
}

export function tellExchange({ shot, replies }: Exchange): string {
  const theirs = replies.map((reply) => ` The computer fired at ${reply.cell}: ${result(reply)}.`);
  return `You fired at ${shot.cell}: ${result(shot)}.${theirs.join("")}`;
}

export function tellHint({ cell, chance, exact }: Hint): string {
  if (chance === null) return `Try ${cell}.`;
  return `Try ${cell}: ${exact ? "" : "an estimated "}${percent(chance)} of fleets have a ship there.`;
}
