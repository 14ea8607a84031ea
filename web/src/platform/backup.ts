// One file that holds every record and setting.

import { say } from "../words/say.ts";
import { isSessionKey, RECEIPT } from "./migration.ts";
import { kindOf, type TextRecord } from "./records.ts";
import { settings } from "./settings.ts";
import { list, refresh } from "./store.ts";

const TITLE = "evil-battleship";
const FORMAT = 1;
const MAX_BYTES = 50_000_000;

interface BackupFile {
  backup: typeof TITLE;
  format: number;
  records: TextRecord[];
  settings: Record<string, string>;
}

/** The file's text. It includes what storage has refused to keep. */
export async function backUp(): Promise<string> {
  await refresh();
  const backup: BackupFile = {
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

export interface Backup {
  records: TextRecord[];
  settings: [name: string, value: string][];
  /** How many records and settings were left out. One that is damaged does not spoil the rest. */
  damaged: number;
}

export async function readBackup(file: Blob): Promise<Backup> {
  if (!isBackup(await file.slice(0, MAX_BYTES).text())) throw new Error(say("page-backup-foreign"));
  if (file.size > MAX_BYTES) throw new Error(say("page-backup-too-large"));
  const { format, records, settings } = parse(await file.text());
  if (typeof format === "number" && format > FORMAT) throw new Error(say("page-backup-newer"));
  if (format !== FORMAT) throw new Error(say("page-backup-no-format"));
  if (!Array.isArray(records)) throw new Error(say("page-backup-no-records"));
  const entries = Object.entries(settings ?? {});
  const sound = {
    records: records
      .filter(isRecord)
      .map(({ id, text, changed, fromLink }) => ({ id, text, changed, fromLink })),
    settings: entries.filter(([name, value]) => typeof value === "string" && !isSessionKey(name)),
  };
  const damaged = records.length + entries.length - sound.records.length - sound.settings.length;
  return { ...sound, damaged };
}

function parse(text: string): Partial<BackupFile> {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(say("page-backup-cut-short"), { cause });
  }
}

function isRecord(record: Partial<TextRecord> | null): boolean {
  return (
    typeof record?.id === "string" &&
    /^[\w-]+(\/\S+)?$/.test(record.id) &&
    kindOf(record.id) !== RECEIPT &&
    typeof record.text === "string" &&
    typeof record.changed === "number" &&
    !Number.isNaN(new Date(record.changed).getTime()) &&
    typeof record.fromLink === "boolean"
  );
}
