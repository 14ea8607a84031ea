// Tries at a puzzle. Each is a game whose id names the puzzle, so that it is found at once.

import { ask } from "../engine/ask.ts";
import { nameOf, newId } from "../platform/records.ts";
import { change, list } from "../platform/store.ts";
import { newTry, todaysPuzzle } from "./results.ts";
import { go, unlessLeft } from "./route.ts";

/** Stands for today's puzzle in an address, while the engine has yet to say which that is. */
export const TODAY = "today";

/** The puzzle that the game with this id is a try at. */
export function puzzleOf(id: string): string | undefined {
  return /^game\/puzzle-(.+)_/.exec(id)?.[1];
}

export async function showPuzzle(puzzle: string, { retry = false, travel = go } = {}) {
  const show = unlessLeft(travel);
  const meant = puzzle === TODAY ? await todaysPuzzle() : puzzle;
  if (meant === undefined) show("puzzles");
  else show("game", await tryAt(meant, retry));
}

/** The name of the latest try, or of a new one. A try that is unfinished is never passed over. */
async function tryAt(puzzle: string, retry: boolean): Promise<string> {
  const start = await newTry(puzzle);
  if (start.kind !== "battle") throw new Error("a puzzle starts as a game");
  // The engine's own name for it, since 007 and 7 are one puzzle.
  const name = (await ask("summary", { text: start.text })).puzzle;
  const latest = list("game").find(({ id }) => puzzleOf(id) === name);
  // A try that cannot be read is left as it is.
  const summary = latest && (await ask("summary", { text: latest.text }).catch(() => null));
  if (latest && summary && !(retry && summary.result)) return nameOf(latest.id);
  const id = newId("game", `puzzle-${name}_`);
  const record = { id, text: start.text, changed: Date.now(), fromLink: false };
  await change((records) => records.set(id, record));
  return nameOf(id);
}
