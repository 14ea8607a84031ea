// Saves, shot logs and links that come from outside, on their way to a screen.

import { ask } from "../engine/ask.ts";
import type { Opened } from "../engine/protocol.ts";
import { add, read, replace } from "../platform/store.ts";
import { say } from "../words/say.ts";
import { ADVISOR, gameAt } from "./advisor.ts";

/** The arguments of the engine's `open`, which unpacks a link by itself. */
export function textToOpen(text: string) {
  return { text, start: [], size: 0, answers: {} };
}

/** Keeps what was opened, and returns its address. */
export async function keep(opened: Opened): Promise<string> {
  if (opened.kind === "question") throw new Error(say(opened.cause));
  if (opened.kind === "puzzle") return `puzzle/${opened.id}`;
  if (opened.kind === "log") return `${ADVISOR}/${await gameAt(opened.shared)}`;
  const { text } = opened;
  // A game that has already ended may be someone else's. Any other is now the player's own.
  if (!opened.is_challenge) return add("game", text, { fromLink: opened.summary.result !== null });
  // The game is named after its start, so that the same link finds it however far it has got.
  const id = `game/${await ask("pack", { text })}`;
  // One that was begun before links were kept from ending in punctuation has the shorter name.
  const shorter = id.replace(/([-_])AA$/, "$1");
  if (read(shorter)) return shorter;
  if (!read(id)) await replace(id, undefined, text);
  return id;
}

/** Whether a game is named after its start, as {@link keep} names a friend's fleet. */
export function isFriendsFleet(id: string): boolean {
  return id.startsWith("game/eJ");
}

/** Starts such a game from its name alone. */
export async function openFriendsFleet(id: string): Promise<void> {
  const opened = await ask("open", textToOpen(`#${id}`));
  if (opened.kind !== "game") throw new Error(say("page-game-missing"));
  await replace(id, undefined, opened.text);
}
