// From the choices for a game to its first shot. A fleet that is being placed is a record too.

import { ask } from "../engine/ask.ts";
import type { Changed, Choices, Next, PlacingCommand, PlacingView } from "../engine/protocol.ts";
import { insert, nameOf, newId, prefixOf } from "../platform/records.ts";
import { add, change } from "../platform/store.ts";
import { PLAYER, profileText } from "./profiles.ts";
import { forward, type Screen, unlessLeft } from "./route.ts";
import { visitedSessions } from "./visit.ts";

export const placingSession = visitedSessions(
  (text, command: PlacingCommand | null, last?: Changed<PlacingView>) =>
    ask("place", { text, command, ready: last?.view.hand_over === null }),
);

export function randomSeed(): string {
  return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
}

/** The screen that shows what comes next, and the kind of record that holds it. */
function destination(next: Next): { screen: Screen; kind: string; text: string } {
  if (next.kind === "challenge") throw new Error("a link is made from a placed fleet");
  if (next.kind === "battle") return { screen: "game", kind: "game", text: next.text };
  return { screen: "place", kind: "placing", text: next.text };
}

/** Stores what comes next and shows it, unless the player has gone elsewhere meanwhile. */
export async function follow(coming: Promise<Next>): Promise<void> {
  const go = unlessLeft();
  const { screen, kind, text } = destination(await coming);
  go(screen, nameOf(await add(kind, text)));
}

export function start(choices: Choices, seed?: string): Promise<void> {
  return follow(ask("start", { choices, seed: seed ?? randomSeed(), is_seeded: Boolean(seed) }));
}

/** The placings whose next step is on its way. */
const finishing = new Set<string>();

export async function finishPlacing(id: string): Promise<void> {
  if (finishing.has(id)) return;
  finishing.add(id);
  await finish(id).finally(() => finishing.delete(id));
}

async function finish(id: string): Promise<void> {
  const [go, skip] = [unlessLeft(), unlessLeft(forward)];
  const { text } = await placingSession(id).send(null);
  const next = await ask("finish_placing", { text, profile: profileText(PLAYER) });
  if (next.kind === "challenge") return go("send", nameOf(id));
  await moveOn(id, next, skip);
}

/** Puts what comes next in the place of a record, and shows it. A prefix of the name is kept. */
export async function moveOn(id: string, next: Next, show: typeof forward): Promise<void> {
  const { screen, kind, text } = destination(next);
  const record = { id: newId(kind, prefixOf(id)), text, changed: Date.now(), fromLink: false };
  const nextId = await change((records) => {
    // The fleet moves on in one step, so it is never lost, nor left for the next player to see.
    records.delete(id);
    return insert(records, record);
  });
  show(screen, nameOf(nextId));
}
