// Runs the compiled library off the page's thread: one JSON request in, one JSON reply out.

import type { Done, Job } from "../engine/job.ts";

declare const self: DedicatedWorkerGlobalScope;

/** See web/engine/src/abi.rs. */
interface Exports {
  memory: WebAssembly.Memory;
  resize_buffer(length: number): number;
  respond(): number;
}

let engine: Exports | undefined;

function run({ module, request }: Job): Done {
  engine ??= new WebAssembly.Instance(module).exports as unknown as Exports;
  const { memory, resize_buffer, respond } = engine;
  const buffer = (length: number) => {
    const address = resize_buffer(length) >>> 0;
    return new Uint8Array(memory.buffer, address, length);
  };
  const bytes = new TextEncoder().encode(request);
  buffer(bytes.length).set(bytes);
  const reply = new TextDecoder().decode(buffer(respond()));
  return { reply, memory: memory.buffer.byteLength };
}

self.onmessage = ({ data }: MessageEvent<Job>) => self.postMessage(run(data));
