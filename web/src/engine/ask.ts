// Questions to the engine, as promises and as hooks.

import { useEffect, useState } from "preact/hooks";
import { retries } from "./failure.ts";
import { run } from "./pool.ts";
import type { Calls, Effort, Odds, Review } from "./protocol.ts";

type Name = keyof Calls;
type Args<N extends Name> = Parameters<Calls[N]>[0];
type Reply<N extends Name> = ReturnType<Calls[N]>;

/** The engine's reply. If it refuses, the error's message is a sentence for the player. */
export async function ask<N extends Name>(
  name: N,
  args: Args<N>,
  signal?: AbortSignal,
): Promise<Reply<N>> {
  const reply = JSON.parse(await run(JSON.stringify({ [name]: args }), signal));
  if ("error" in reply) throw new Error(sentence(reply.error));
  return reply.ok;
}

function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");
}

export interface Pending<T> {
  value?: T;
  error?: string;
  /** Whether these answer an earlier question. They are kept so that nothing flickers. */
  stale: boolean;
}

/** Asks whenever the arguments change or the player retries, and abandons an unwanted question. */
export function useReply<N extends Name>(name: N, args: Args<N> | null): Pending<Reply<N>> {
  const question = JSON.stringify(args);
  const [last, setLast] = useState<{ question?: string; value?: Reply<N>; error?: string }>({});
  const retried = retries.value;
  useEffect(() => {
    const wanted = JSON.parse(question);
    if (wanted === null) return;
    const asking = new AbortController();
    ask(name, wanted, asking.signal).then(
      (value) => setLast({ question, value }),
      (error: Error) => asking.signal.aborted || setLast({ question, error: error.message }),
    );
    return () => asking.abort();
  }, [name, question, retried]);
  return { value: last.value, error: last.error, stale: last.question !== question };
}

function isExact(counted: Odds | Review): boolean {
  return "exact" in counted ? counted.exact : "exact" in counted.layouts;
}

export interface Refined<T> extends Pending<T> {
  /** Whether a better count is on its way. */
  refining: boolean;
}

/** Takes a quick look and then, if that was only an estimate, counts as hard as a phone can. */
export function useRefined<N extends "odds" | "review">(
  name: N,
  log: string | null,
): Refined<Reply<N>> {
  const at = (effort: Effort) => (log === null ? null : ({ log, effort } as Args<N>));
  const quick = useReply(name, at("quick"));
  const rough = !quick.stale && quick.value !== undefined && !isExact(quick.value);
  const full = useReply(name, rough ? at("full") : null);
  const best = !full.stale && full.value ? full : quick;
  return { ...best, refining: rough && full.stale };
}
