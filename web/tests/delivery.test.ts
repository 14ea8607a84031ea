import { deepEqual, ok } from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { compressedSize } from "../scripts/dist.ts";
import type { Player } from "./player.ts";
import { type Stage, scenario } from "./scenario.ts";

async function visitOnce(player: Player): Promise<void> {
  await player.visit();
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Leaves only the service worker's cache to load the page from. */
async function goOffline({ player, context, site }: Stage): Promise<void> {
  site.server.close().closeAllConnections();
  await context.setOffline(true);
  await (await context.newCDPSession(player.page)).send("Network.clearBrowserCache");
  await player.page.close();
}

test("the whole download is under 500 KB compressed", async () => {
  const bytes = await compressedSize();
  ok(bytes < 500_000, `it is ${bytes} bytes`);
});

scenario("after one visit it works offline", async (stage) => {
  await visitOnce(stage.player);
  await goOffline(stage);
  const player = await stage.newTab();
  await player.start();
  await player.fire("E5");
  await player.page.reload();
  await player.sees("1 shot");
  await player.visit("#advisor");
  await player.sees(/^Shoot /);
});

scenario("a new build replaces the cached one", async (stage) => {
  const { player, folder } = stage;
  const cacheNames = () => player.page.evaluate(() => caches.keys());
  await visitOnce(player);
  const [old = ""] = await cacheNames();
  const build = old.slice(old.lastIndexOf(" ") + 1);

  for (const [file, from, to] of [
    ["index.html", "<title>", "<title>New "],
    ["offline.js", build, "next"],
  ] as const) {
    const text = await readFile(join(folder, file), "utf8");
    await writeFile(join(folder, file), text.replace(from, to));
  }
  await player.page.reload();
  deepEqual(await player.page.title(), "New Evil Battleship");
  while ((await cacheNames()).includes(old)) await player.page.waitForTimeout(100);
  deepEqual(await cacheNames(), [old.replace(build, "next")]);

  await goOffline(stage);
  const later = await stage.newTab();
  await later.visit();
  await later.sees("It cheats");
  deepEqual(await later.page.title(), "New Evil Battleship");
});

scenario("a network cut during an update leaves the stored build working", async (stage) => {
  const { player, folder } = stage;
  await visitOnce(player);
  await player.start();
  await player.fire("E5");
  // The new build's page arrives, and its script never does.
  const page = await readFile(join(folder, "index.html"), "utf8");
  await writeFile(join(folder, "index.html"), page.replaceAll(/page-\w+\.js/g, "page-NEXT.js"));
  await player.page.reload();
  await player.fire("F6");
  await player.sees("2 shots");
});
