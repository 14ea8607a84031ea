// Questions to the engine, as promises and as hooks.

import { useEffect, useState } from "preact/hooks";
import { say } from "../words/say.ts";
import { keptReply, runKept, workAhead } from "./ahead.ts";
import { retries } from "./failure.ts";
import { run } from "./pool.ts";
import type { Effort, HeatView, Replies, Request } from "./protocol.ts";

type Name = keyof Replies;
type Args<N extends Name> = Extract<Request, Record<N, unknown>>[N];

/** The one question whose replies are kept, and may be worked out ahead. */
const KEPT = "advice";

function requestOf<N extends Name>(name: N, args: Args<N>): string {
  return JSON.stringify({ [name]: args });
}

/** The engine's reply. If it refuses, the error's message is a sentence for the player. */
export async function ask<N extends Name>(
  name: N,
  args: Args<N>,
  signal?: AbortSignal,
): Promise<Replies[N]> {
  const reply = JSON.parse(await (name === KEPT ? runKept : run)(requestOf(name, args), signal));
  if ("error" in reply) throw new Error(say(reply.error));
  return reply.ok;
}

/** Neither part is there until the engine has answered, and neither is about an earlier question. */
export interface Pending<T> {
  value?: T;
  error?: string;
}

/** Asks whenever the arguments change or the player retries, and abandons an unwanted question. */
export function useReply<N extends Name>(name: N, args: Args<N> | null): Pending<Replies[N]> {
  const question = JSON.stringify(args);
  const [last, setLast] = useState<{ question: string; reply: Pending<Replies[N]> }>();
  const retried = retries.value;
  useEffect(() => {
    const wanted = JSON.parse(question);
    if (wanted === null) return;
    const asking = new AbortController();
    const settle = (reply: Pending<Replies[N]>) =>
      asking.signal.aborted || setLast({ question, reply });
    ask(name, wanted, asking.signal).then(
      (value) => settle({ value }),
      (error: Error) => settle({ error: error.message }),
    );
    return () => asking.abort();
  }, [name, question, retried]);
  if (last?.question === question) return last.reply;
  // An effect runs a frame late, and a reply that is here already should not wait for it.
  const kept = name === KEPT && args && keptReply(requestOf(name, args));
  return kept ? { value: JSON.parse(kept).ok } : {};
}

export interface Refined<T> extends Pending<T> {
  /** Whether a better count is on its way. */
  refining: boolean;
}

/** Takes a glance and then, if that was only an estimate, counts as hard as a phone can. */
export function useRefined<N extends "heat" | "advice">(
  name: N,
  args: Omit<Args<N>, "effort"> | null,
  isExact: (reply: Replies[N]) => boolean,
): Refined<Replies[N]> {
  const at = (effort: Effort) => args && ({ ...args, effort } as Args<N>);
  const glance = useReply(name, at("glance"));
  const rough = glance.value !== undefined && !isExact(glance.value);
  const full = useReply(name, rough ? at("phone") : null);
  return { ...(full.value ? full : glance), refining: rough && !full.value && !full.error };
}

/** Takes in the background the glances that {@link useRefined} would take for these arguments. */
export function glanceAhead(likely: Omit<Args<typeof KEPT>, "effort">[]): void {
  workAhead(likely.map((args) => requestOf(KEPT, { ...args, effort: "glance" })));
}

/** The odds for a view's `position`, and never those of another. */
export function useHeat(position: string | null): Refined<HeatView> {
  return useRefined("heat", position === null ? null : { position }, ({ exact }) => exact);
}
