// Games at a stage of the ladder. The id of each names its stage, so that it is found at once.

import { ask } from "../engine/ask.ts";
import type { LadderStage } from "../engine/protocol.ts";
import { nameOf, newId, prefixOf } from "../platform/records.ts";
import { change, list } from "../platform/store.ts";
import { moveOn, randomSeed } from "./placing.ts";
import { currentStage } from "./results.ts";
import { forward, unlessLeft } from "./route.ts";

const prefixFor = (stage: LadderStage) => `stage-${stage}_`;

export function isOnLadder(id: string): boolean {
  return prefixOf(id).startsWith("stage-");
}

export function isAtStage(id: string, stage: LadderStage): boolean {
  return prefixOf(id) === prefixFor(stage);
}

/** Goes on with the latest game at a stage, or else starts one. The default is the current stage. */
export async function playStage(stage?: LadderStage): Promise<void> {
  const show = unlessLeft();
  const chosen = stage ?? (await currentStage());
  const placing = list("placing").find(({ id }) => isAtStage(id, chosen));
  if (placing) show("place", nameOf(placing.id));
  else show("game", nameOf(await gameAt(chosen)));
}

async function gameAt(stage: LadderStage): Promise<string> {
  const start = await ask("stage", { stage, seed: randomSeed() });
  if (start.kind !== "battle") throw new Error("a stage starts as a game");
  const latest = list("game").find(({ id }) => isAtStage(id, stage));
  // A game that cannot be read is left as it is.
  const summary = latest && (await ask("summary", { text: latest.text }).catch(() => null));
  if (latest && summary && !summary.result) return latest.id;
  const id = newId("game", prefixFor(stage));
  const record = { id, text: start.text, changed: Date.now(), fromLink: false };
  await change((records) => records.set(id, record));
  return id;
}

/** Turns a game that has not begun back into the placing of the player's fleet. */
export async function rearrange(id: string, text: string): Promise<void> {
  const show = unlessLeft(forward);
  await moveOn(id, await ask("rearrange", { text }), show);
}
