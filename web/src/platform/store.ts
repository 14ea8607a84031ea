// Every record in this browser, shared by all screens and all tabs.
//
// Each change reads and writes in one IndexedDB transaction, so tabs take turns and each sees what
// the last one wrote. What the browser refuses to keep stays in this tab, and is merged into the
// next transaction.

import { batch, signal } from "@preact/signals";
import { say } from "../words/say.ts";
import { writing } from "./database.ts";
import { importLocalSessions } from "./migration.ts";
import {
  differences,
  insert,
  kindOf,
  newId,
  type Records,
  rebase,
  type TextRecord,
} from "./records.ts";
import { serial } from "./serial.ts";

const inTurn = serial();
const otherTabs = new BroadcastChannel("evil-battleship");
/** What the database held when it was last seen. */
let saved: Records = new Map();
/** That, with this tab's unsaved changes. */
const current = signal<Records>(saved);
let askedToPersist = false;

/** Why changes are not being kept, for as long as that is so. */
export const storageTrouble = signal<"full" | "blocked" | null>(null);
/** The ids of the copies made of unsaved changes that another tab overtook. */
export const overtaken = signal<string[]>([]);

/** A component or an effect that reads a record, or a {@link list}, follows it. */
export function read(id: string): TextRecord | undefined {
  return current.value.get(id);
}

/** The records of one kind, or all of them, with the last changed first. */
export function list(kind?: string): TextRecord[] {
  const wanted = [...current.value.values()].filter(({ id }) => !kind || kindOf(id) === kind);
  return wanted.sort((a, b) => b.changed - a.changed);
}

/** Stores a new record, unless one of its kind has the same text, and returns its id. */
export function add(kind: string, text: string, { fromLink = false } = {}): Promise<string> {
  return change((records) =>
    insert(records, { id: newId(kind), text, changed: Date.now(), fromLink }),
  );
}

/** A record's new text, and the text that it was made from. Undefined stands for no record. */
export interface Replacement {
  id: string;
  base: string | undefined;
  text: string | undefined;
}

/** Makes all the replacements if every record still holds its `base`, and says whether it did. */
export function replaceAll(replacements: Replacement[]): Promise<boolean> {
  return change((records) => {
    if (replacements.some(({ id, base }) => records.get(id)?.text !== base)) return false;
    for (const { id, base, text } of replacements) {
      if (text === undefined) records.delete(id);
      else if (text !== base) {
        records.set(id, { fromLink: false, ...records.get(id), id, text, changed: Date.now() });
      }
    }
    return true;
  });
}

export function replace(id: string, base: string | undefined, text: string): Promise<boolean> {
  return replaceAll([{ id, base, text }]);
}

/** Deletes a record in a transaction of its own, which full storage cannot refuse. */
export function remove(id: string): Promise<void> {
  return inTurn(async () => {
    await writing(async (table) => void table.delete(id).catch(() => {})).catch((cause) => {
      if (saved.has(id)) throw new Error(say("page-not-deleted"), { cause });
    });
    const without = (records: Records) => new Map([...records].filter(([key]) => key !== id));
    saved = without(saved);
    current.value = without(current.value);
    otherTabs.postMessage(null);
    await transact(() => {});
  });
}

/** Edits the newest records, with no other tab in between. Replace a record; never mutate one. */
export function change<T>(edit: (records: Records) => T): Promise<T> {
  // Without this, a browser may delete the records of a site that has not been visited lately.
  if (!askedToPersist) navigator.storage?.persist().catch(console.warn);
  askedToPersist = true;
  return inTurn(() => transact(edit));
}

/** Catches up with other tabs, and tries again to keep whatever is unsaved. */
export function refresh(): Promise<void> {
  return inTurn(() => transact(() => {}));
}

/** Loads the records, and follows other tabs from then on. */
export function openStore(): Promise<void> {
  otherTabs.onmessage = refresh;
  // A sleeping tab misses messages.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  return inTurn(() => transact(importLocalSessions));
}

async function transact<T>(edit: (records: Records) => T): Promise<T> {
  const unsaved = differences(saved, current.value);
  const apply = () => {
    const records = new Map(saved);
    const copies = unsaved.flatMap((difference) => rebase(records, difference) ?? []);
    return { records, copies, result: edit(records) };
  };

  let outcome: ReturnType<typeof apply>;
  try {
    const written = await writing(async (table) => {
      saved = new Map((await table.getAll()).map((record) => [record.id, record]));
      const applied = apply();
      const changed = differences(saved, applied.records);
      for (const { id, record } of changed) {
        // A failure aborts the transaction, whose own error names the cause.
        (record ? table.put(record) : table.delete(id)).catch(() => {});
      }
      return { ...applied, changed };
    });
    if (written.changed.length > 0) otherTabs.postMessage(null);
    outcome = written;
    saved = outcome.records;
    storageTrouble.value = null;
  } catch (error) {
    outcome = apply();
    storageTrouble.value = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
  }
  batch(() => {
    current.value = outcome.records;
    if (outcome.copies.length > 0) overtaken.value = [...overtaken.value, ...outcome.copies];
  });
  return outcome.result;
}
