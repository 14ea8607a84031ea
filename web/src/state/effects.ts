// What a command does to records other than its own session's.

import { EngineFailure } from "../engine/failure.ts";
import { copyId } from "../platform/records.ts";
import { type Replacement, read } from "../platform/store.ts";
import { report } from "./notices.ts";

/**
 * A change to the results or a profile, whose text is empty until it is begun. An effect comes only
 * once, so if the record cannot be read, a copy holds the change until a version can join the two.
 */
export async function updateOf(
  id: string,
  update: (text: string) => Promise<string>,
): Promise<Replacement> {
  const base = read(id)?.text;
  try {
    return { id, base, text: (await update(base ?? "")) || base };
  } catch (error) {
    if (error instanceof EngineFailure) throw error;
    report(error);
    return { id: copyId(id), base: undefined, text: (await update("")) || undefined };
  }
}
