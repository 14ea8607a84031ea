// The page draws a result some time after its cause, so an assertion about it has to wait.
//
// To assert that something is absent, first wait for something that is drawn along with it.

import { deepEqual } from "node:assert/strict";
import { setTimeout } from "node:timers/promises";

/** Only a failing test waits this long. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
const POLL_MS = 20;

/** Repeats a check until it no longer throws. One that throws must have changed nothing. */
export async function eventually<T>(check: () => Promise<T>): Promise<T> {
  const deadline = performance.now() + PATIENCE_MS;
  while (performance.now() < deadline) {
    try {
      return await check();
    } catch {
      await setTimeout(POLL_MS);
    }
  }
  return check();
}

/** Waits until `read` gives the expected value. */
export function becomes<T>(read: () => Promise<T>, expected: T, message?: string): Promise<void> {
  return eventually(async () => deepEqual(await read(), expected, message));
}
