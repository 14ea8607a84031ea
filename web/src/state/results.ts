// The player's puzzle scores, streaks and bests, which are all in one record.

import { signal } from "@preact/signals";
import { ask, useReply } from "../engine/ask.ts";
import type { Standing } from "../engine/protocol.ts";
import { read, replace } from "../platform/store.ts";

export const RESULTS = "results";
const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** Local days from 1970-01-01. */
function dayOf(time: number): number {
  return Math.floor((time - new Date(time).getTimezoneOffset() * MINUTE_MS) / DAY_MS);
}

const today = signal(dayOf(Date.now()));

// One timer set for midnight would be late after a sleep, and wrong after a journey.
setInterval(() => {
  today.value = dayOf(Date.now());
}, 1000);

export function usePuzzles(archived: number) {
  return useReply("puzzles", { text: read(RESULTS)?.text ?? "", day: today.value, archived });
}

export function mergeResults(text: string, other: string): Promise<string> {
  return ask("merge_results", { text, other });
}

/** Notes a finished game, unless it is someone else's, and says how it stands. It can be repeated. */
export async function recordResult(id: string): Promise<Standing | null> {
  const game = read(id);
  if (!game || game.fromLink) return null;
  const base = read(RESULTS)?.text;
  const args = { text: base ?? "", save: game.text, day: dayOf(game.changed) };
  const { text, view } = await ask("record", args);
  if (!(await replace(RESULTS, base, text))) return recordResult(id);
  return view;
}
