// The choices for a new game, on their way from the first screen to the first shot.

import { ask } from "../engine/ask.ts";
import type { Choices, Plan } from "../engine/protocol.ts";
import { keepGame } from "./games.ts";

export function randomSeed(): string {
  return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
}

export function writeChoices({ debug, ...rest }: Choices): string {
  return String(new URLSearchParams({ ...rest, ...(debug && { debug: "on" }) }));
}

/** The engine judges the values. */
export function readChoices(text: string): Choices {
  const query = new URLSearchParams(text);
  const value = (name: string) => query.get(name) ?? "";
  const [level, rules, seed] = [value("level"), value("rules"), value("seed")];
  return { level, rules, seed, debug: query.has("debug") };
}

/** Starts and stores a game, and returns its id. */
export async function startGame(plan: Plan): Promise<string> {
  const game = await ask("start", { plan });
  return keepGame(game.save);
}
