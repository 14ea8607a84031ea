// Things that go wrong in a browser, brought about on purpose.

import type { BrowserContext } from "playwright-core";
import type { Player } from "./player.ts";

/** Makes every write to the database fail, until the returned function is called. */
export async function fillStorage({ page }: Player): Promise<() => Promise<unknown>> {
  await page.evaluate(`{
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    window.makeRoom = () => { IDBObjectStore.prototype.put = put; };
  }`);
  return () => page.evaluate("makeRoom()");
}

/**
 * Holds back the requests to the engine that hold `part`, all but the first `spared`, until the
 * returned function is called. `window.held` counts them.
 */
export async function holdEngine(
  { page }: Player,
  part = "",
  spared = 0,
): Promise<() => Promise<unknown>> {
  await page.evaluate(`{
    const { postMessage } = Worker.prototype;
    const released = new Promise((resolve) => (window.release = resolve));
    window.held = ${-spared};
    Worker.prototype.postMessage = async function (job) {
      if (job.request.includes(${JSON.stringify(part)}) && ++window.held > 0) await released;
      postMessage.call(this, job);
    };
  }`);
  return () => page.evaluate("release()");
}

/** Delays each request to the engine by up to `ms`, which brings out a test that does not wait. */
export async function lagEngine(context: BrowserContext, ms: number): Promise<void> {
  await context.addInitScript(`{
    const { postMessage } = Worker.prototype;
    const delay = setTimeout;
    Worker.prototype.postMessage = function (job) {
      delay(() => postMessage.call(this, job), ${ms} * Math.random() ** 3);
    };
  }`);
}

/** Makes every worker crash at its next request, until the returned function is called. */
export async function crashEngine({ page }: Player): Promise<() => Promise<unknown>> {
  await page.evaluate(`{
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function () { postMessage.call(this, null); };
    window.mend = () => { Worker.prototype.postMessage = postMessage; };
  }`);
  return () => page.evaluate("mend()");
}
