// The heat map in Chromium beside the native build, taking turns in one run.
// Run web/build first.

import { deepStrictEqual, ok } from "node:assert";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Done } from "../src/engine/job.ts";
import type { HeatView, Request } from "../src/engine/protocol.ts";
import { launchChromium } from "./chromium.ts";
import { builtEngine, DIST, host, WEB } from "./dist.ts";
import { workerSource } from "./esbuild.ts";

/** Each position is timed for about this long, and at least so many times. */
const [SPAN_MS, ROUNDS] = [2000, 5];
const POSITIONS = [
  "classic",
  "classic; B4 miss",
  "classic; A2 miss; J9 miss; A8 miss; I1 miss; J3 miss",
  "classic; D5 hit",
  "classic; C3 hit; F7 hit; H4 hit",
  "cubido; E5 miss; D7 miss",
  "sea8; E5 miss; D7 miss",
  "sea9; E5 miss; D7 miss",
  "russian; E5 miss; D7 miss",
  "german; E5 miss; D7 miss",
];

interface Timed {
  ms: number;
  reply: string;
}

function exactHeat({ reply }: Timed): HeatView {
  const heat: HeatView | undefined = JSON.parse(reply).ok;
  ok(heat?.exact, reply);
  return heat;
}

function startNative() {
  const args = ["bench", "--quiet", "--package", "evil-battleship-web", "--bench", "native"];
  const child = spawn("cargo", args, { cwd: WEB, stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function time(request: string): Promise<Timed> {
    child.stdin.write(`${request}\n`);
    const line: string = (await lines.next()).value;
    return { ms: Number.parseFloat(line), reply: line.slice(line.indexOf(" ") + 1) };
  }
  return { time, stop: () => child.stdin.end() };
}

/** Times the page's own worker, so the messages to and from it count against WebAssembly. */
async function startBrowser() {
  const [browser, site] = await Promise.all([launchChromium(), host(DIST, 0)]);
  // Unless a page is isolated, its clock moves in steps of 0.1 ms.
  site.server.prependListener("request", (_, response) => {
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
  });
  const page = await browser.newPage();
  await page.goto(`${site.url}licences.txt`);
  const engine = await page.evaluateHandle(
    async ([wasm = "", script = ""]) => ({
      module: await WebAssembly.compileStreaming(fetch(wasm)),
      worker: new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" }))),
    }),
    [await builtEngine(), await workerSource()],
  );
  const time = (request: string): Promise<Timed> =>
    engine.evaluate(async ({ module, worker }, request) => {
      const start = performance.now();
      worker.postMessage({ module, request });
      const { data } = await new Promise<MessageEvent<Done>>((resolve) => {
        worker.onmessage = resolve;
      });
      return { ms: performance.now() - start, reply: data.reply };
    }, request);
  return { time, stop: () => browser.close().then(() => site.server.close()) };
}

function print(label: string, ...columns: string[]): void {
  console.log(label.padEnd(54) + columns.map((column) => column.padStart(12)).join(""));
}

const [native, browser] = [startNative(), await startBrowser()];
try {
  print("position", "native, ms", "browser, ms", "ratio");
  for (const position of POSITIONS) {
    const log = `rules ${position.replaceAll("; ", "\n")}`;
    const request = JSON.stringify({ heat: { position: log, effort: "phone" } } satisfies Request);
    let [nativeMs, browserMs] = [Infinity, Infinity];
    const end = performance.now() + SPAN_MS;
    for (let round = 0; round < ROUNDS || performance.now() < end; round++) {
      const [ours, theirs] = [await native.time(request), await browser.time(request)];
      deepStrictEqual(exactHeat(theirs), exactHeat(ours));
      nativeMs = Math.min(nativeMs, ours.ms);
      browserMs = Math.min(browserMs, theirs.ms);
    }
    const figures = [nativeMs.toFixed(2), browserMs.toFixed(2), (browserMs / nativeMs).toFixed(1)];
    print(position, ...figures);
  }
} finally {
  native.stop();
  await browser.stop();
}
