// Every failure shows a message and a way on.

import { equal, match } from "node:assert/strict";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { TODAY } from "./conditions.ts";
import { pack } from "./links.ts";
import { crashEngine, holdEngine } from "./mishaps.ts";
import { NO_CACHE, PHONE, scenario } from "./scenario.ts";
import { becomes } from "./waiting.ts";

scenario(
  "a crash during a move is reported, and the move can be made again",
  async ({ player }) => {
    await player.start();
    await player.rest();
    const mend = await crashEngine(player);
    await player.cell("A1").click();
    await player.sees(/The engine stopped/);
    await mend();
    await player.press("Try again");
    await player.fire("A1");
    await player.sees("1 shot");
  },
);

scenario("a screen that a crash left empty can try again", async ({ player }) => {
  await player.goHome();
  const mend = await crashEngine(player);
  await player.visit(`#open/${pack("rules classic")}`);
  await player.sees(/The engine stopped/);
  await mend();
  await player.press("Try again");
  await player.sees(/^Shoot /);
});

scenario("a worker that falls silent is given up on", async ({ player }) => {
  await player.page.clock.install({ time: TODAY });
  await player.start();
  await player.rest();
  await holdEngine(player);
  await player.cell("A1").click();
  await becomes(() => player.page.evaluate("held > 0"), true);
  await player.page.clock.fastForward("10:00");
  await player.sees(/it gave no answer/);
  await player.settle();
});

scenario(
  "a game goes on with new workers after an update has removed its build",
  async ({ player, folder }) => {
    await player.start();
    await player.rest();
    for (const file of await readdir(folder)) await rm(join(folder, file));
    const mend = await crashEngine(player);
    for (const cell of ["A1", "B2", "C3"]) await player.cell(cell).click();
    await player.settle();
    await mend();
    await player.fire("D4");
  },
  NO_CACHE,
);

scenario(
  "a tab that has asked the engine nothing survives an update",
  async ({ player, folder }) => {
    const engine = player.page.waitForEvent("requestfinished", (it) => it.url().endsWith(".wasm"));
    await player.visit("#open");
    await engine;
    for (const file of await readdir(folder)) await rm(join(folder, file));
    await player.advise();
    await player.sees(/^Shoot /);
  },
  NO_CACHE,
);

scenario(
  "a download that fails says so, and can be tried again",
  async ({ player, context }) => {
    await context.route(/\.(js|wasm)$/, (route) => route.abort(), { times: 1 });
    await player.visit();
    await context.route(/\.wasm$/, (route) => route.abort(), { times: 1 });
    await player.page.getByRole("link", { name: "try again" }).click();
    await player.sees(/could not be downloaded/);
    await player.press("Try again");
    await player.sees(/^Puzzle \d+:/);
  },
  NO_CACHE,
);

scenario("a screen that cannot be drawn says so, and the rest works", async ({ player }) => {
  await player.goHome();
  await player.page.evaluate("Array.prototype.flat = () => { throw new Error('broken'); }; 0");
  await player.visit(`#open/${pack("rules classic")}`);
  await player.sees(/could not be drawn.*broken/);
  await player.page.getByRole("link", { name: "Go to the start" }).click();
  await player.sees("It cheats");
});

for (const [browser, system, expected] of [
  [
    "Version/16.4 Mobile/15E148 Safari/604.1",
    "iPhone; CPU iPhone OS 16_4_1 like Mac OS X",
    /wrong odds/,
  ],
  [
    "CriOS/120.0 Mobile/15E148 Safari/604.1",
    "iPhone; CPU iPhone OS 16_5 like Mac OS X",
    /wrong odds/,
  ],
  ["Version/16.5.2 Safari/605.1.15", "Macintosh; Intel Mac OS X 10_15_7", /wrong odds/],
  [
    "Version/16.6 Mobile/15E148 Safari/604.1",
    "iPhone; CPU iPhone OS 16_6 like Mac OS X",
    /^Puzzle/,
  ],
] as const) {
  const userAgent = `Mozilla/5.0 (${system}) AppleWebKit/605.1.15 (KHTML, like Gecko) ${browser}`;
  scenario(
    `only a WebKit that miscounts is refused: ${browser}`,
    async ({ player }) => {
      await player.visit();
      match(await player.sees(/wrong odds|^Puzzle \d+:/), expected);
    },
    { ...PHONE, userAgent },
  );
}

scenario("a link is copied during the tap itself, or else shown", async ({ player, context }) => {
  // As in Safari, which refuses once the tap's own event is over.
  await context.addInitScript(`
    const write = navigator.clipboard.write.bind(navigator.clipboard);
    navigator.clipboard.write = (items) =>
      window.event?.type === "click" && !window.refusing ? write(items) : Promise.reject(new Error());`);
  await player.advise();
  const link = await player.copy("Link");
  match(link, /#open\/./);
  await player.page.evaluate("window.refusing = true");
  await player.press("Link");
  equal(await player.page.getByRole("textbox", { name: "Link" }).inputValue(), link);
});
