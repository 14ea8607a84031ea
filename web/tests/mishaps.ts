// Things that go wrong in a browser, brought about on purpose in one tab.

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

/** Holds back the requests to the engine that hold `part`, until the returned function is called. */
export async function holdEngine({ page }: Player, part = ""): Promise<() => Promise<unknown>> {
  await page.evaluate(`{
    const { postMessage } = Worker.prototype;
    const released = new Promise((resolve) => (window.release = resolve));
    Worker.prototype.postMessage = async function (job) {
      if (job.request.includes(${JSON.stringify(part)})) await released;
      postMessage.call(this, job);
    };
  }`);
  return () => page.evaluate("release()");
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
