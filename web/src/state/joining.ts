// Two copies of a game can lie side by side, but the results, each profile and each seat are read
// from one record. So a copy of those, left by a restore or by two tabs, is joined to that record.

import { EngineFailure, retries } from "../engine/failure.ts";
import { kindOf, type TextRecord } from "../platform/records.ts";
import { serial } from "../platform/serial.ts";
import { change, list, overtaken, read } from "../platform/store.ts";
import { mergeSeats, readSeat, SEAT, seatId } from "./match/seats.ts";
import { mergeProfiles, PROFILE, profileId } from "./profiles.ts";
import { mergeResults, RESULTS } from "./results.ts";

interface Joiner {
  /** The id of the record that this text belongs in. */
  home(text: string): Promise<string>;
  /** The empty text stands for a record that has not been begun. */
  merge(text: string, other: string): Promise<string>;
}

const JOINERS = new Map<string, Joiner>([
  [RESULTS, { home: async () => RESULTS, merge: mergeResults }],
  [PROFILE, { home: profileId, merge: mergeProfiles }],
  [SEAT, { home: async (text) => seatId(readSeat(text).name), merge: mergeSeats }],
]);

export function isJoined(id: string): boolean {
  return JOINERS.has(kindOf(id));
}

/** What a record came to: it added something, it added nothing, or it was left as it is. */
export type Joining = "gained" | "known" | "unreadable";

async function join(record: TextRecord, { home, merge }: Joiner): Promise<Joining> {
  const id = await home(record.text);
  if (id === record.id || read(record.id)?.text !== record.text) return "known";
  const base = read(id)?.text;
  // Rewritten alone, an older format does not pass for a gain.
  const before = base && (await merge(base, base));
  const merged = await merge(base ?? "", record.text);
  const isDone = await change((records) => {
    if (records.get(id)?.text !== base) return false;
    if (!base) records.set(id, { ...record, id });
    else if (merged !== before)
      records.set(id, { ...record, id, text: merged, changed: Date.now() });
    records.delete(record.id);
    return true;
  });
  if (!isDone) return join(record, { home, merge });
  return merged === before ? "known" : "gained";
}

const inTurn = serial();

/** Joins every copy that can be read, and says what each record of those kinds came to. */
export function joinCopies(): Promise<Map<string, Joining>> {
  return inTurn(async () => {
    const outcomes = new Map<string, Joining>();
    for (const [kind, joiner] of JOINERS) {
      // The oldest comes first, since a first score stands.
      for (const record of list(kind).reverse()) {
        const outcome = await join(record, joiner).catch((error) => {
          if (error instanceof EngineFailure) throw error;
          return "unreadable" as const;
        });
        outcomes.set(record.id, outcome);
      }
    }
    return outcomes;
  });
}

/** Joins copies now, and whenever this tab makes more. The frame shows a failure of the engine. */
export function keepJoined(): void {
  for (const cause of [overtaken, retries])
    cause.subscribe(() => void joinCopies().catch(() => {}));
}
