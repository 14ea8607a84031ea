// The first release kept its games and its advisor in localStorage. Each becomes a record, once.

import { readLocal } from "./local.ts";
import { insertAtId, nameOf, type Records } from "./records.ts";

/** The kind of record that notes what was imported, so that a deleted game does not come back. */
export const RECEIPT = "imported";

/** Whether a key of localStorage holds one of those, and not a setting. */
export function isSessionKey(key: string): boolean {
  return key.startsWith("game/") || key === "advisor" || key === "advisor-earlier";
}

/** The advisor's text is its shot logs, from the oldest undo to the present, between form feeds. */
function localSessions(): [id: string, text: string][] {
  const local = readLocal();
  const games = [...local].filter(([key]) => key.startsWith("game/"));
  const logs = [local.get("advisor-earlier"), local.get("advisor")].filter(
    (it) => it !== undefined,
  );
  return local.has("advisor") ? [...games, ["advisor", logs.join("\f")]] : games;
}

/** A game's name begins with the time that it was started, which is all that is known. */
function started(id: string): number {
  return Math.min(Number.parseInt(nameOf(id), 36) || Date.now(), Date.now());
}

export function importLocalSessions(records: Records): void {
  for (const [id, text] of localSessions()) {
    const record = { id, text, changed: started(id), fromLink: false };
    const receipt = { ...record, id: `${RECEIPT}/${id}`, text: JSON.stringify({ text }) };
    if (JSON.parse(records.get(receipt.id)?.text ?? "{}").text === text) continue;
    insertAtId(records, record);
    records.set(receipt.id, receipt);
  }
}
