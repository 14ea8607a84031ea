// Tries at a puzzle. Each is a game whose id names the puzzle, so that it is found at once.

import { ask } from "../engine/ask.ts";
import { newId } from "../platform/records.ts";
import { change, list } from "../platform/store.ts";
import { gameName } from "./games.ts";
import { go, unlessLeft } from "./route.ts";

export async function showPuzzle(puzzle: string, { retry = false, travel = go } = {}) {
  const show = unlessLeft(travel);
  show("game", await tryAt(puzzle, retry));
}

/** The name of the latest try, or of a new one. A try that is unfinished is never passed over. */
async function tryAt(puzzle: string, retry: boolean): Promise<string> {
  const start = await ask("puzzle", { id: puzzle });
  if (start.kind !== "battle") throw new Error("That puzzle could not be started.");
  // The engine's own name for it, since 007 and 7 are one puzzle.
  const prefix = `game/puzzle-${(await ask("summary", { text: start.text })).puzzle}_`;
  const latest = list("game").find(({ id }) => id.startsWith(prefix));
  // A try that cannot be read is left as it is.
  const summary = latest && (await ask("summary", { text: latest.text }).catch(() => null));
  if (latest && summary && !(retry && summary.result)) return gameName(latest.id);
  const id = prefix + gameName(newId("game"));
  const record = { id, text: start.text, changed: Date.now(), fromLink: false };
  await change((records) => records.set(id, record));
  return gameName(id);
}
