// One file that holds every record and setting.

import { say } from "../words/say.ts";
import { insert, kindOf, type TextRecord } from "./records.ts";
import { isReleasedSession, RECEIPT } from "./released.ts";
import { setSetting, setting, settings } from "./settings.ts";
import { change, list, read, refresh, replace } from "./store.ts";

const TITLE = "evil-battleship";
const FORMAT = 1;
const MAX_BYTES = 50_000_000;

interface Backup {
  backup: typeof TITLE;
  format: number;
  records: TextRecord[];
  settings: Record<string, string>;
}

/** The file's text. It includes what storage has refused to keep. */
export async function backUp(): Promise<string> {
  await refresh();
  const backup: Backup = {
    backup: TITLE,
    format: FORMAT,
    records: list().filter(({ id }) => kindOf(id) !== RECEIPT),
    settings: Object.fromEntries(settings.value),
  };
  return `${JSON.stringify(backup, null, 2)}\n`;
}

/** Whether a file that starts with this text is meant as a backup, sound or not. */
export function isBackup(text: string): boolean {
  return new RegExp(`^\\s*\\{.*"backup"\\s*:\\s*"${TITLE}"`, "s").test(text);
}

/** For each record that there can be only one of, how to join this browser's text with another. */
type Mergers = Record<string, (ours: string, theirs: string) => Promise<string>>;

/** Adds whatever this browser lacks, and returns the number of records that gained by it. */
export async function restore(file: Blob, mergers: Mergers): Promise<number> {
  if (file.size > MAX_BYTES) throw new Error(say("page-backup-too-large"));
  const backup = parse(await file.text());
  const rest = new Set(backup.records);
  let merged = 0;
  for (const [id, merge] of Object.entries(mergers)) {
    const [ours, theirs] = [read(id), backup.records.find((record) => record.id === id)];
    if (!ours || !theirs) continue;
    const text = await merge(ours.text, theirs.text);
    if (!(await replace(id, ours.text, text))) throw new Error(say("page-backup-busy"));
    if (text !== ours.text) merged++;
    rest.delete(theirs);
  }
  for (const [name, value] of Object.entries(backup.settings)) {
    if (setting(name) === undefined) setSetting(name, value);
  }
  return change((records) => {
    const before = records.size;
    for (const { id, text, changed, fromLink } of rest) {
      // Two records of the file may have the same text, and neither stands for the other.
      const record = { id, text, changed, fromLink };
      if (records.has(id)) insert(records, record);
      else records.set(id, record);
    }
    return merged + records.size - before;
  });
}

function parse(text: string): Backup {
  const foreign = new Error(say("page-backup-foreign"));
  let file: Partial<Backup> | null;
  try {
    file = JSON.parse(text);
  } catch {
    throw text.includes('"backup"') ? new Error(say("page-backup-cut-short")) : foreign;
  }
  if (file?.backup !== TITLE) throw foreign;
  const { format, records, settings } = file;
  if (typeof format === "number" && format > FORMAT) {
    throw new Error(say("page-backup-newer"));
  }
  if (format !== FORMAT) throw new Error(say("page-backup-no-format"));
  if (!Array.isArray(records)) throw new Error(say("page-backup-no-records"));
  const bad = records.findIndex((record) => !isRecord(record));
  if (bad >= 0) throw new Error(say("page-backup-bad-record", { number: bad + 1 }));
  if (!isSettings(settings)) throw new Error(say("page-backup-bad-settings"));
  return { backup: TITLE, format, records, settings };
}

function isRecord(record: Partial<TextRecord> | null): boolean {
  return (
    typeof record?.id === "string" &&
    /^[\w/-]+$/.test(record.id) &&
    kindOf(record.id) !== RECEIPT &&
    typeof record.text === "string" &&
    typeof record.changed === "number" &&
    !Number.isNaN(new Date(record.changed).getTime()) &&
    typeof record.fromLink === "boolean"
  );
}

function isSettings(settings: unknown): settings is Backup["settings"] {
  if (typeof settings !== "object" || settings === null) return false;
  return Object.entries(settings).every(
    ([name, value]) => typeof value === "string" && !isReleasedSession(name),
  );
}
