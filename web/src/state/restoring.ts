// A backup's way back into this browser. It adds what is missing, and overwrites nothing.

import { readBackup } from "../platform/backup.ts";
import { copyId, insert, insertAtId, type Records, type TextRecord } from "../platform/records.ts";
import { setSetting, setting } from "../platform/settings.ts";
import { change, storageTrouble } from "../platform/store.ts";
import { say } from "../words/say.ts";
import { isJoined, joinCopies } from "./joining.ts";
import { mention, tell } from "./notices.ts";

/** Returns the ids that are new. */
function addMissing(records: Records, restored: TextRecord[]): string[] {
  const known = new Set(records.keys());
  for (const record of restored) {
    // As a copy, one that cannot be read takes nobody's place.
    if (isJoined(record.id)) insert(records, { ...record, id: copyId(record.id) });
    else insertAtId(records, record);
  }
  return [...records.keys()].filter((id) => !known.has(id));
}

export async function restoreBackup(file: Blob): Promise<void> {
  const backup = await readBackup(file);
  const added = await change((records) => addMissing(records, backup.records));
  const settings = backup.settings.filter(([name]) => setting(name) === undefined);
  for (const [name, value] of settings) setSetting(name, value);
  const joinings = await joinCopies();
  const outcomes = added.map((id) => joinings.get(id) ?? "gained");
  const count = outcomes.filter((outcome) => outcome === "gained").length;
  const unreadable = outcomes.filter((outcome) => outcome === "unreadable").length;

  const trouble = storageTrouble.value;
  const caveats = [
    unreadable > 0 && say("page-restored-unreadable", { count: unreadable }),
    backup.damaged > 0 && say("page-restored-damaged", { count: backup.damaged }),
  ].filter(Boolean);
  if (trouble) tell([say("page-restored-unsaved", { trouble }), ...caveats].join(" "));
  else if (caveats.length > 0) tell([say("page-restored", { count }), ...caveats].join(" "));
  else if (count > 0) mention(say("page-restored", { count }));
  else mention(say(settings.length > 0 ? "page-restored-settings" : "page-restored-already"));
}
