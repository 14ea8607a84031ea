// Replies that are worked out before they are asked for, and then kept. A reply depends only on its
// request, so this changes when it comes and nothing else.

import { run, runAside } from "./pool.ts";

/** Enough for the last few turns of several games. */
const KEPT = 60;

/** By request, the oldest first. */
const replies = new Map<string, string>();
let queue: string[] = [];
let running: { request: string; reply: Promise<string>; stop: AbortController } | undefined;

export function keptReply(request: string): string | undefined {
  return replies.get(request);
}

function keep(request: string, reply: string): string {
  replies.set(request, reply);
  if (replies.size > KEPT) replies.delete(replies.keys().next().value ?? "");
  return reply;
}

/** Works on these requests in turn, on a worker of their own, and gives up any others. */
export function workAhead(requests: string[]): void {
  queue = requests;
  if (running && !requests.includes(running.request)) {
    running.stop.abort();
    running = undefined;
  }
  const request = queue.find((it) => !replies.has(it));
  if (running || request === undefined) return;
  const stop = new AbortController();
  const job = { request, stop, reply: runAside(request, stop.signal) };
  running = job;
  job.reply
    .then((reply) => keep(request, reply))
    // Nobody has asked yet. If they do, they are told of the failure then.
    .catch(() => {})
    .then(() => {
      if (running !== job) return;
      running = undefined;
      workAhead(queue.filter((it) => it !== request));
    });
}

/** Like {@link run}, but it takes up any work that was begun for the request, and stops the rest. */
export async function runKept(request: string, signal?: AbortSignal): Promise<string> {
  const kept = replies.get(request);
  if (kept !== undefined) return kept;
  const begun = running?.request === request ? running : undefined;
  if (begun) {
    running = undefined;
    signal?.addEventListener("abort", () => begun.stop.abort());
  }
  workAhead([]);
  const afresh = () => run(request, signal);
  return keep(request, await (begun?.reply.catch(afresh) ?? afresh()));
}
