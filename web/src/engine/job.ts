// The messages between the page and an engine worker.

export interface Job {
  module: WebAssembly.Module;
  request: string;
}

export interface Done {
  reply: string;
  /** The bytes that the worker now holds. */
  memory: number;
}
