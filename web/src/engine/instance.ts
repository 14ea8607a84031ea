// The compiled library: one JSON request in, one JSON reply out.

import type { Done } from "./job.ts";

/** See web/engine/src/abi.rs. */
interface Exports {
  memory: WebAssembly.Memory;
  resize_buffer(length: number): number;
  respond(): number;
}

export type Engine = (request: string) => Done;

export function instantiate(module: WebAssembly.Module): Engine {
  const { exports } = new WebAssembly.Instance(module);
  const { memory, resize_buffer, respond } = exports as unknown as Exports;
  const buffer = (length: number) => {
    const address = resize_buffer(length) >>> 0;
    return new Uint8Array(memory.buffer, address, length);
  };
  return (request) => {
    const bytes = new TextEncoder().encode(request);
    buffer(bytes.length).set(bytes);
    const reply = new TextDecoder().decode(buffer(respond()));
    return { reply, memory: memory.buffer.byteLength };
  };
}
