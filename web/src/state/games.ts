// The games in this browser. Each has a record of its own, so starting one never loses another.

import { ask } from "../engine/ask.ts";
import type { Move } from "../engine/protocol.ts";
import { add } from "../platform/store.ts";
import { sessions } from "./session.ts";

export const gameSession = sessions(async (save, move?: Move) => {
  const view = await ask("play", { save, move });
  return { text: view.save, view };
});

export type GameSession = ReturnType<typeof gameSession>;

/** A record's id without its kind, as the address shows it. */
export function gameName(id: string): string {
  return id.slice("game/".length);
}

/** Keeps a save, unless it is here already, and returns its name. */
export async function keepGame(save: string, fromLink = false): Promise<string> {
  return gameName(await add("game", save, { fromLink }));
}
