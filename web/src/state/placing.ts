// From the choices for a game to its first shot. A fleet that is being placed is a record too.

import { ask } from "../engine/ask.ts";
import type { Changed, Choices, Next, PlacingCommand, PlacingView } from "../engine/protocol.ts";
import { add, list, remove } from "../platform/store.ts";
import { keepGame } from "./games.ts";
import { PLAYER, profileText } from "./profiles.ts";
import { forward, unlessLeft } from "./route.ts";
import { visitedSessions } from "./visit.ts";

/** Few fleets that were sent, or left half placed, are worth keeping. */
const KEPT = 5;

export const placingSession = visitedSessions(
  (text, command: PlacingCommand | null, last?: Changed<PlacingView>) =>
    ask("place", { text, command, ready: last?.view.hand_over === null }),
);

export const placingName = (id: string) => id.slice("placing/".length);

export function randomSeed(): string {
  return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
}

/** Stores what comes next and shows it, unless the player has gone elsewhere meanwhile. */
export async function follow(coming: Next | Promise<Next>, travel = unlessLeft()): Promise<void> {
  const next = await coming;
  if (next.kind === "challenge") throw new Error("A link is made from a placed fleet.");
  const isGame = next.kind === "battle";
  const name = isGame ? await keepGame(next.text) : placingName(await add("placing", next.text));
  travel(isGame ? "game" : "place", name);
  await prune();
}

/** Empty boards are counted apart, so that looking at Play pushes out no fleet. */
async function prune(): Promise<void> {
  const records = list("placing");
  if (records.length <= KEPT) return;
  const [begun, empty]: [string[], string[]] = [[], []];
  for (const { id, text } of records) {
    const reply = await ask("place", { text, ready: false, command: null }).catch(() => null);
    if (reply) (reply.view.listing ? begun : empty).push(id);
  }
  await Promise.all([...begun.slice(KEPT), ...empty.slice(KEPT)].map((id) => remove(id)));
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
  if (next.kind === "challenge") return go("send", placingName(id));
  await follow(next, skip);
  // Otherwise another tab could still show this layout to the next player.
  await remove(id);
}
