// Runs the engine off the page's thread.

import { type Engine, instantiate } from "../engine/instance.ts";
import type { Job } from "../engine/job.ts";

declare const self: DedicatedWorkerGlobalScope;

let engine: Engine | undefined;

self.onmessage = ({ data: { module, request } }: MessageEvent<Job>) => {
  engine ??= instantiate(module);
  self.postMessage(engine(request));
};
