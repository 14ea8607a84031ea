// The ways into a match: starting one, and taking the seat that a link offers.

import type { CreatedMatch, InvitationView } from "../../engine/protocol.ts";
import { call, Refusal } from "../../platform/referee.ts";
import { remove } from "../../platform/store.ts";
import { href } from "../route.ts";
import { outward } from "../sharing.ts";
import { isSeatGone, request } from "./requests.ts";
import { addSeat, type Seat, seatId, seats, updateSeat } from "./seats.ts";

export interface Invitation {
  match: string;
  invitation: string;
}

/** The secret comes after the `#`, so it reaches neither the server's log nor a link's preview. */
export function invitationLink({ match, invitation }: Invitation): string {
  return outward(href("join", `${match}/${invitation}`));
}

/** Reads what follows `#join/`. A chat may have added the punctuation that came after the link. */
export function readInvitation(detail: string): Invitation | undefined {
  const [, match, invitation] = /^([\w-]+)\/([\w-]+)/.exec(detail) ?? [];
  return match && invitation ? { match, invitation } : undefined;
}

export async function createMatch(rules: string, name: string, duel: boolean): Promise<Seat> {
  const { id, token, invitation } = await call<CreatedMatch>("", { body: { rules, name, duel } });
  return addSeat({ match: id, token, invitation });
}

function randomKey(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Takes the seat. The same claim always gets the same answer, so it is stored and then sent. */
export async function accept({ match, invitation }: Invitation, player: string): Promise<Seat> {
  const seat = await addSeat(
    { match, token: null, claim: { invitation, key: randomKey(), player } },
    (it) => it.match === match && it.claim?.invitation === invitation,
  );
  try {
    const body = { invitation, key: seat.claim?.key, name: player };
    const { token } = await call<{ token: string }>(`/${match}/join`, { body });
    await updateSeat(seat.name, () => ({ token }));
  } catch (error) {
    if (error instanceof Refusal && seat.token === null) await remove(seatId(seat.name));
    throw error;
  }
  // A seat that comes back from another device takes the place of the one that left.
  const left = seats().filter((it) => it.match === match && it.seen?.standing === "gone");
  await Promise.all(left.map(({ name }) => remove(seatId(name))));
  return seat;
}

async function isTaken(seat: Seat): Promise<boolean> {
  try {
    await request(seat, "");
    return true;
  } catch (error) {
    if (isSeatGone(error)) return false;
    throw error;
  }
}

/** The seat that this browser already has in the match, or else what the invitation offers. */
export async function lookAt(
  link: Invitation,
): Promise<{ seat: Seat } | { offer: InvitationView }> {
  const { match, invitation } = link;
  for (const seat of seats().filter((it) => it.match === match)) {
    if (seat.token !== null) {
      if (await isTaken(seat)) return { seat };
    } else if (seat.claim?.invitation === invitation) {
      return { seat: await accept(link, seat.claim.player) };
    }
  }
  return { offer: await call(`/${match}/preview`, { body: { invitation } }) };
}
