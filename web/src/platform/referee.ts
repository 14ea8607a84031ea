// Calls to `battleship serve`, which referees matches. A plain file host has no referee.

import type { ApiRefusal, RefusalCode } from "../engine/protocol.ts";
import { say } from "../words/say.ts";

/** The server adds this tag to the page, so the page need not ask a host that cannot answer. */
const tag = document.querySelector<HTMLMetaElement>('meta[name="referee"]');

export const hasReferee = tag !== null;
/** Where other devices find the page, if that is not where this one did. */
export const publicAddress = tag?.content || undefined;

const PATIENCE_MS = 15_000;
/** The server holds a request for news for 25 seconds. */
const HELD_PATIENCE_MS = 35_000;
/** Refusals that say nothing against the request itself. */
const PASSING: RefusalCode[] = ["busy", "not_stored", "too_slow"];

/** The server has said no, and would say so again. */
export class Refusal extends Error {
  readonly code: RefusalCode;

  constructor({ code, message }: ApiRefusal) {
    super(say(message));
    this.code = code;
  }
}

/** The request may or may not have been carried out. Sending it again is safe. */
export class Unanswered extends Error {}

interface Call {
  token?: string;
  /** With a body it is a POST. */
  body?: object;
  /** Given for a request that the server holds until it has news. It ends the wait. */
  held?: AbortSignal;
}

async function exchange(path: string, { token, body, held }: Call) {
  // AbortSignal.any would do this, but is newer than the oldest browsers that the page runs in.
  const asking = new AbortController();
  const stop = () => asking.abort();
  const timer = setTimeout(stop, held ? HELD_PATIENCE_MS : PATIENCE_MS);
  held?.addEventListener("abort", stop);
  try {
    held?.throwIfAborted();
    const response = await fetch(`api/matches${path}`, {
      method: body ? "POST" : "GET",
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: asking.signal,
    });
    return { ok: response.ok, reply: response.status === 204 ? null : await response.json() };
  } catch (cause) {
    throw new Unanswered(say("page-match-unreachable"), { cause });
  } finally {
    clearTimeout(timer);
    held?.removeEventListener("abort", stop);
  }
}

/** The server's reply, which is null if a held request has no news. */
export async function call<Reply>(path: string, request: Call): Promise<Reply> {
  if (!hasReferee) throw new Error(say("page-match-no-server"));
  const { ok, reply } = await exchange(path, request);
  if (ok) return reply;
  // An error without a code is from a proxy or a network's gateway.
  if (!reply?.code || !reply.message?.id) throw new Unanswered(say("page-match-unreachable"));
  throw PASSING.includes(reply.code) ? new Unanswered(say(reply.message)) : new Refusal(reply);
}
