// The player's stars, puzzle scores, streaks and bests, which are all in one record.

import { signal } from "@preact/signals";
import { ask, type Pending, useReply } from "../engine/ask.ts";
import { EngineFailure } from "../engine/failure.ts";
import { menu } from "../engine/menu.ts";
import type { LadderStage, LadderView, Next } from "../engine/protocol.ts";
import { type Replacement, read } from "../platform/store.ts";
import { updateOf } from "./effects.ts";

export const RESULTS = "results";
const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** Local days from 1970-01-01. */
function dayOf(time: number): number {
  return Math.floor((time - new Date(time).getTimezoneOffset() * MINUTE_MS) / DAY_MS);
}

function minutesLeftAt(time: number): number {
  return Math.ceil((new Date(time).setHours(24, 0, 0, 0) - time) / MINUTE_MS);
}

const today = signal(dayOf(Date.now()));
export const minutesToMidnight = signal(minutesLeftAt(Date.now()));

// One timer set for midnight would be late after a sleep, and wrong after a journey.
setInterval(() => {
  today.value = dayOf(Date.now());
  minutesToMidnight.value = minutesLeftAt(Date.now());
}, 1000);

function resultsText(): string {
  return read(RESULTS)?.text ?? "";
}

/** A newcomer's ladder is known before the engine has arrived. */
export function useLadder(): Pending<LadderView> {
  const text = resultsText();
  const reply = useReply("ladder", text ? { text } : null);
  return text ? reply : { value: menu.ladder };
}

/** A record that cannot be read is reported when something is to be added to it. */
export async function currentStage(): Promise<LadderStage> {
  const ladder = await ask("ladder", { text: resultsText() }).catch((error) => {
    if (error instanceof EngineFailure) throw error;
    return menu.ladder;
  });
  return ladder.current.stage;
}

export function usePuzzles(archived: number) {
  return useReply("puzzles", { text: resultsText(), day: today.value, archived });
}

export async function todaysPuzzle(): Promise<string | undefined> {
  return (await ask("puzzles", { text: "", day: dayOf(Date.now()), archived: 0 })).today?.id;
}

/** How a finished game stands among the player's results. Someone else's, given as null, does not. */
export function useStanding(save: string | null) {
  return useReply("standing", save ? { text: resultsText(), save, day: today.value } : null);
}

export function newTry(puzzle: string): Promise<Next> {
  return ask("puzzle", { id: puzzle, results: resultsText(), day: dayOf(Date.now()) });
}

export function recording(outcome: string): Promise<Replacement> {
  return updateOf(RESULTS, (text) => ask("record", { text, outcome, day: dayOf(Date.now()) }));
}

export function mergeResults(text: string, other: string): Promise<string> {
  return ask("merge_results", { text, other });
}
