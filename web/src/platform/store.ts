// Every record in this browser, shared by all screens and all tabs.
//
// Each change reads and writes in one IndexedDB transaction, so tabs take turns and each sees what
// the last one wrote. What the browser refuses to keep stays in this tab, and is merged into the
// next transaction.

import { signal } from "@preact/signals";
import { writing } from "./database.ts";
import { insert, kindOf, merge, newId, type Records, type TextRecord } from "./records.ts";
import { importReleased } from "./released.ts";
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
/** The id of the latest copy made of unsaved changes that another tab overtook. */
export const keptAsCopy = signal<string | null>(null);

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

/** Replaces a record's text only if it is still `base`, and says whether it was. */
export function replace(id: string, base: string | undefined, text: string): Promise<boolean> {
  return change((records) => {
    const old = records.get(id);
    if (old?.text !== base) return false;
    if (text !== base) records.set(id, { fromLink: false, ...old, id, text, changed: Date.now() });
    return true;
  });
}

export function remove(id: string): Promise<void> {
  return inTurn(async () => {
    // In a transaction of its own, which full storage cannot refuse.
    await writing(async (table) => void table.delete(id).catch(() => {})).catch(console.warn);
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
  // A tab of the first release writes to localStorage, and a sleeping tab misses messages.
  addEventListener("storage", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  return refresh();
}

function differences(records: Records, base: Records): TextRecord[] {
  return [...records.values()].filter(({ id, text }) => text !== base.get(id)?.text);
}

async function transact<T>(edit: (records: Records) => T): Promise<T> {
  const unsaved = differences(current.value, saved).map((record) => ({
    record,
    base: saved.get(record.id)?.text,
  }));
  const apply = () => {
    const records = new Map(saved);
    for (const { record, base } of unsaved) {
      const id = merge(records, record, base);
      if (records.get(record.id)?.text !== record.text) keptAsCopy.value = id;
    }
    importReleased(records);
    return { records, result: edit(records) };
  };

  let outcome: ReturnType<typeof apply>;
  try {
    const written = await writing(async (table) => {
      saved = new Map((await table.getAll()).map((record) => [record.id, record]));
      const applied = apply();
      const changed = differences(applied.records, saved);
      // A failure aborts the transaction, whose own error names the cause.
      for (const record of changed) table.put(record).catch(() => {});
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
  current.value = outcome.records;
  return outcome.result;
}
