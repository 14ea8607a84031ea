// The workers that run the engine. No reply depends on an earlier request, so any worker can
// take any request: a move never waits behind a slow count, and a stale count is simply killed.

import { signal } from "@preact/signals";
import { fileAddress } from "../platform/oneFile.ts";
import { say } from "../words/say.ts";
import { EngineFailure, engineTrouble } from "./failure.ts";
import type { Done, Job } from "./job.ts";

/** Compiled in by scripts/bundle.ts. */
declare const ENGINE_URL: string;
declare const WORKER_SOURCE: string;

const MAX_IDLE = 2;
/** WebAssembly never gives memory back, so a worker that has grown past this is retired. */
const MAX_IDLE_BYTES = 48_000_000;
/** An unwanted request gets this long to finish, which is cheaper than starting a new worker. */
const GRACE_MS = 150;
/** A browser that kills a worker does not say so. No request's budget comes near this. */
const DEADLINE_MS = 180_000;
/** WebKit 16.4 and 16.5, as Safari or as any browser on iOS, get vector instructions wrong. */
const MISCOUNTS = /\bVersion\/16\.[45]\b.*Safari|\bOS 16_[45][_ ]/;

/** The page carries the worker's script, so an update cannot take it away from an open tab. */
const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const idle: Worker[] = [];
/** The worker for what nobody waits for, so that such work never takes one from a request. */
const aside: Worker[] = [];
const pinned = new WeakMap<AbortSignal, Worker>();
let compiled: Promise<WebAssembly.Module> | undefined;

/** Whether the engine is on its way. Requests wait for it. */
export const isLoading = signal(false);

async function download(): Promise<ArrayBuffer> {
  const signal = AbortSignal.timeout(DEADLINE_MS);
  const response = await fetch(fileAddress(ENGINE_URL), { signal });
  if (response.status === 404) throw new EngineFailure(say("page-engine-replaced"));
  if (!response.ok) throw new Error(response.statusText);
  return response.arrayBuffer();
}

async function compile(): Promise<WebAssembly.Module> {
  if (MISCOUNTS.test(navigator.userAgent)) {
    throw new EngineFailure(say("page-engine-miscounts"));
  }
  const bytes = await download().catch((cause) => {
    if (cause instanceof EngineFailure) throw cause;
    throw new EngineFailure(say("page-engine-not-downloaded"), { cause });
  });
  try {
    // Not compileStreaming, which fails on hosts that do not know the type of a .wasm file.
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw new EngineFailure(say("page-engine-unsupported"), { cause });
  }
}

/** Starts to download the engine, unless it is here or on its way. The frame shows a failure. */
export function loadEngine(): Promise<WebAssembly.Module> {
  if (compiled) return compiled;
  isLoading.value = true;
  compiled = compile();
  compiled
    .catch((failure: Error) => {
      compiled = undefined;
      engineTrouble.value = failure.message;
    })
    .finally(() => {
      isLoading.value = false;
    });
  return compiled;
}

function release(worker: Worker, memory: number, pool: Worker[]): void {
  if (pool.length < MAX_IDLE && memory <= MAX_IDLE_BYTES) pool.push(worker);
  else worker.terminate();
}

/** Gives every request with this signal to one worker, which ends when the signal aborts. */
export function pinWorker(signal: AbortSignal): void {
  const worker = idle.pop() ?? new Worker(workerUrl);
  pinned.set(signal, worker);
  signal.addEventListener("abort", () => worker.terminate());
}

function work(job: Job, signal?: AbortSignal, pool = idle): Promise<string> {
  signal?.throwIfAborted();
  const own = signal && pinned.get(signal);
  const worker = own ?? pool.pop() ?? new Worker(workerUrl);

  return new Promise((resolve, reject) => {
    const settle = () => {
      signal?.removeEventListener("abort", abandon);
      clearTimeout(execution);
    };
    const stop = (cause: string) => {
      settle();
      worker.terminate();
      reject(new Error(cause));
    };
    const abandon = () => {
      clearTimeout(execution);
      execution = window.setTimeout(stop, GRACE_MS);
      reject(signal?.reason);
    };
    let execution = window.setTimeout(stop, DEADLINE_MS, say("page-engine-silent"));
    signal?.addEventListener("abort", abandon);
    worker.onmessage = ({ data }: MessageEvent<Done>) => {
      settle();
      if (!own) release(worker, data.memory, pool);
      resolve(data.reply);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      stop(event.message || say("page-engine-not-started"));
    };
    worker.postMessage(job);
  });
}

/**
 * The engine's reply to a request. Rejects with the signal's reason once that aborts, and otherwise
 * only with an {@link EngineFailure}.
 */
export async function run(request: string, signal?: AbortSignal): Promise<string> {
  try {
    return await work({ module: await loadEngine(), request }, signal);
  } catch (cause) {
    signal?.throwIfAborted();
    const failure =
      cause instanceof EngineFailure
        ? cause
        : new EngineFailure(say("page-engine-stopped", { cause: (cause as Error).message }), {
            cause,
          });
    engineTrouble.value = failure.message;
    throw failure;
  }
}

/** The same for a request that nobody waits for yet, whose failure is therefore not shown. */
export async function runAside(request: string, signal: AbortSignal): Promise<string> {
  return work({ module: await loadEngine(), request }, signal, aside);
}
