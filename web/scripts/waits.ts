// How long a phone waits for a first suggestion and for a review's first shot, on every preset.
// Run web/build first.
//
// Each wait is given twice. The first is by the clock, under Chromium's own throttle. That slows only
// the thread that draws, and the engine runs in workers. So the second is the processor time of all
// the page's threads, as if they shared one core, multiplied likewise.

import { pack } from "../tests/links.ts";
import { launchChromium } from "./chromium.ts";
import { builtMenu, DIST, host } from "./dist.ts";

const SLOWDOWN = 4;
const ROUNDS = 3;
const MISSES = ["C4", "F7", "B6", "G2", "E5"].map((cell) => `${cell} miss`);

const [browser, site] = await Promise.all([launchChromium(), host(DIST, 0)]);
const system = await browser.newBrowserCDPSession();

/** The processor time so far of each process that runs a page, in seconds. */
async function times(): Promise<Map<number, number>> {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  const pages = processInfo.filter(({ type }) => type === "renderer");
  return new Map(pages.map(({ id, cpuTime }) => [id, cpuTime]));
}

/** The seconds from leaving the first screen of a new profile until `result` is drawn. */
async function wait(address: string, result: string, isThrottled: boolean): Promise<number> {
  const page = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" });
  await page.goto(site.url);
  await page.locator("a[href^='#puzzle/']").waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: isThrottled ? SLOWDOWN : 1 });
  const [before, start] = [await times(), performance.now()];
  await page.evaluate(`new Promise((drawn) => {
    new MutationObserver(() => document.querySelector("${result}") && drawn())
      .observe(document.body, { subtree: true, childList: true, attributes: true });
    location.assign("${address}");
  })`);
  const elapsed = (performance.now() - start) / 1000;
  const spent = [...(await times())].map(([id, time]) => time - (before.get(id) ?? time));
  await page.close();
  return isThrottled ? elapsed : SLOWDOWN * Math.max(...spent);
}

async function median(address: string, result: string): Promise<string> {
  const medians = [];
  for (const isThrottled of [true, false]) {
    const waits = [];
    for (let round = 0; round < ROUNDS; round++)
      waits.push(await wait(address, result, isThrottled));
    medians.push(waits.sort((a, b) => a - b)[ROUNDS >> 1]?.toFixed(2));
  }
  return medians.join(" / ");
}

try {
  const table: Record<string, object> = {};
  for (const { text: preset } of (await builtMenu()).presets) {
    const log = (shots: number) => pack([`rules ${preset}`, ...MISSES.slice(0, shots)].join("\n"));
    table[preset] = {
      "suggestion after two misses, s": await median(`#open/${log(2)}`, ".cell.best"),
      "review, s": await median(`#review/${log(MISSES.length)}`, ".step"),
    };
  }
  console.table(table);
} finally {
  await browser.close();
  site.server.close();
}
