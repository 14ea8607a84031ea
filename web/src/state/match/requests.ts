// What a seat asks of the server, and what it keeps of the answers.

import type { MatchView } from "../../engine/protocol.ts";
import { call, Refusal } from "../../platform/referee.ts";
import { say } from "../../words/say.ts";
import { type Seat, type Seen, seatNamed, updateSeat } from "./seats.ts";

/** Whether the seat has moved to another device, or the server no longer has the match. */
export function isSeatGone(error: unknown): error is Refusal {
  return error instanceof Refusal && (error.code === "no_seat" || error.code === "not_found");
}

export function hasSeatMoved(error: unknown): boolean {
  return error instanceof Refusal && error.code === "no_seat";
}

async function note(name: string, seen: Seen): Promise<void> {
  const isKnown = JSON.stringify(seatNamed(name)?.seen) === JSON.stringify(seen);
  if (!isKnown) await updateSeat(name, () => ({ seen }));
}

/** An ending waits for the player as a turn does, until it has been `shown`. */
export function noteView(name: string, view: MatchView, how: "shown" | "listed"): Promise<void> {
  const { awaits_you, phase, title, status } = view;
  const isOver = phase === "over";
  const isUnseen = isOver && how === "listed" && seatNamed(name)?.seen?.standing !== "over";
  const standing = awaits_you || isUnseen ? "yours" : isOver ? "over" : "theirs";
  return note(name, { standing, title: say(title), status: say(status) });
}

export async function request<Reply = MatchView>(
  seat: Seat,
  path: string,
  options: { body?: object; held?: AbortSignal } = {},
): Promise<Reply> {
  try {
    return await call(`/${seat.match}${path}`, { token: seat.token ?? "", ...options });
  } catch (error) {
    if (isSeatGone(error)) {
      const title = seat.seen?.title ?? say("page-match");
      await note(seat.name, { standing: "gone", title, status: error.message });
    }
    throw error;
  }
}

/**
 * Sends the seat's stored volley, and forgets it only once the server has answered, with a view or
 * a refusal. The server knows a volley by its turn, so one that is sent twice is fired once.
 */
export async function deliver(seat: Seat, show: (view: MatchView) => void): Promise<void> {
  const forget = () =>
    updateSeat(seat.name, ({ volley }) =>
      volley?.turn === seat.volley?.turn ? { volley: undefined } : {},
    );
  try {
    show(await request(seat, "/shots?screen", { body: { ...seat.volley, careful: true } }));
  } catch (error) {
    // A server that was started with the wrong database may yet get the match back.
    if (error instanceof Refusal && error.code !== "not_found") await forget();
    throw error;
  }
  await forget();
}

/** Gives up the game, if one is on, so that nobody is left waiting. False if the server never heard. */
export async function giveUp(name: string): Promise<boolean> {
  const seat = seatNamed(name);
  try {
    if (seat?.token) await request(seat, "/resign", { body: {} });
    return true;
  } catch (error) {
    return error instanceof Refusal && error.code !== "not_stored";
  }
}
