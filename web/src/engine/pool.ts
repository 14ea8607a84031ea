// The workers that run the engine. The engine keeps nothing between requests, so any worker can
// take any request: a move never waits behind a slow count, and a stale count is simply killed.

import type { Done, Job } from "./job.ts";

/** Compiled in by scripts/bundle.ts. */
declare const ENGINE_URL: string;
declare const WORKER_URL: string;

const MAX_IDLE = 2;
/** WebAssembly never gives memory back, so a worker that has grown past this is retired. */
const MAX_IDLE_BYTES = 48_000_000;
/** An unwanted request gets this long to finish, which is cheaper than starting a new worker. */
const GRACE_MS = 150;

const idle: Worker[] = [];
let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(ENGINE_URL).catch(() => Response.error());
  if (!response.ok) throw new Error("The game could not be downloaded. Reload the page.");
  try {
    // Not compileStreaming, which fails on hosts that do not know the type of a .wasm file.
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (cause) {
    const needs = "Chrome 111, Firefox 121, Safari 16.4 or later, with WebAssembly on";
    throw new Error(`This browser cannot run the game. It needs ${needs}.`, { cause });
  }
}

function release(worker: Worker, memory: number): void {
  if (idle.length < MAX_IDLE && memory <= MAX_IDLE_BYTES) idle.push(worker);
  else worker.terminate();
}

/** The engine's reply to a request. Rejects with the signal's reason once that aborts. */
export async function run(request: string, signal?: AbortSignal): Promise<string> {
  compiled ??= compile();
  const module = await compiled;
  signal?.throwIfAborted();
  const worker = idle.pop() ?? new Worker(WORKER_URL);

  return new Promise((resolve, reject) => {
    let execution: number | undefined;
    const abandon = () => {
      execution = window.setTimeout(() => worker.terminate(), GRACE_MS);
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", abandon);
    worker.onmessage = ({ data }: MessageEvent<Done>) => {
      signal?.removeEventListener("abort", abandon);
      clearTimeout(execution);
      release(worker, data.memory);
      resolve(data.reply);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      const cause = event.message ?? "it could not be loaded";
      reject(new Error(`The engine stopped (${cause}). Reload the page to go on.`));
    };
    worker.postMessage({ module, request } satisfies Job);
  });
}
