// The fleet for a match is laid out in this browser, and only the finished layout is sent.

import { ask } from "../../engine/ask.ts";
import { nameOf } from "../../platform/records.ts";
import { list, read, remove, replace } from "../../platform/store.ts";
import { placingSession, randomSeed } from "../placing.ts";
import type { LiveMatch } from "./live.ts";
import { seatId } from "./seats.ts";

/** Its text is a placing's. A kind of its own keeps it out of the list of games. */
const FLEET = "fleet";

/** A rematch starts from an empty board, since the last layout has been shown. */
export function fleetId(seat: string, round: number): string {
  return `${FLEET}/${seat}/${round}`;
}

export async function beginFleet(id: string, rules: string): Promise<void> {
  const choices = { opponent: { link: { from: "" } }, rules, islands: 0 };
  const next = await ask("start", { choices, seed: randomSeed(), is_seeded: false });
  if (next.kind === "placing") await replace(id, undefined, next.text);
}

export async function sendFleet(match: LiveMatch, id: string): Promise<void> {
  const { text } = await placingSession(id).send(null);
  await match.send("layout", { layout: await ask("layout", { text }) });
}

/** Deletes a seat's fleets once play has begun, and any whose seat has been deleted. */
export async function dropFleets(seat: string, upToRound: number): Promise<void> {
  for (const { id } of list(FLEET)) {
    const [owner = "", round] = nameOf(id).split("/");
    if (owner === seat ? Number(round) <= upToRound : !read(seatId(owner))) await remove(id);
  }
}
