// The first release kept its games and its advisor in localStorage. They are copied into records
// and left as they are, since a tab of that release may still be open and playing.

import { readLocal } from "./local.ts";
import { merge, type Records } from "./records.ts";

/** The kind of record that notes what was copied and where to, so that it is copied only once. */
export const RECEIPT = "imported";

export function isReleasedSession(key: string): boolean {
  return key.startsWith("game/") || key === "advisor" || key === "advisor-earlier";
}

/** The advisor's text is its shot logs, from the oldest undo to the present, between form feeds. */
function releasedTexts(): [string, string][] {
  const local = readLocal();
  const games = [...local].filter(([key]) => key.startsWith("game/"));
  const logs = [local.get("advisor-earlier"), local.get("advisor")].filter(
    (it) => it !== undefined,
  );
  return local.has("advisor") ? [...games, ["advisor", logs.join("\f")]] : games;
}

/** A game's key begins with the time that it was started, which is all that is known. */
function started(key: string): number {
  const time = Number.parseInt(key.split("/")[1] ?? "", 36);
  return Math.min(time || Date.now(), Date.now());
}

export function importReleased(records: Records): void {
  for (const [key, text] of releasedTexts()) {
    const receiptId = `${RECEIPT}/${key}`;
    const receipt = records.get(receiptId);
    const last: { id: string; text?: string } = receipt ? JSON.parse(receipt.text) : { id: key };
    if (last.text === text) continue;
    const record = {
      id: last.id,
      text,
      changed: receipt ? Date.now() : started(key),
      fromLink: false,
    };
    const id = merge(records, record, last.text);
    records.set(receiptId, { ...record, id: receiptId, text: JSON.stringify({ id, text }) });
  }
}
