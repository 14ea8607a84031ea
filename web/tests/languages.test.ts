// Which language the page speaks, and what that costs a visitor.

import { deepEqual, equal, match, ok } from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { builtEngine, DIST } from "../scripts/dist.ts";
import { languageOf } from "../src/words/files.ts";
import { pack } from "./links.ts";
import type { Player } from "./player.ts";
import { switchTo } from "./proofreader.ts";
import { PHONE, type Stage, scenario } from "./scenario.ts";
import { becomes } from "./waiting.ts";

const shown = ({ page }: Player) => page.locator("html").getAttribute("lang");

function isKeptOffline({ page }: Player, tag: string): Promise<void> {
  const kept = `navigator.serviceWorker.controller?.scriptURL.endsWith("=${tag}")`;
  return becomes(() => page.evaluate(kept), true);
}

async function goOffline({ context, site, player }: Stage): Promise<void> {
  site.server.close().closeAllConnections();
  await context.setOffline(true);
  await (await context.newCDPSession(player.page)).send("Network.clearBrowserCache");
}

scenario(
  "the device's language chooses, and no other is downloaded",
  async ({ player, site, context }) => {
    const downloaded = new Set<string>();
    site.server.on("request", ({ url = "" }) => url.includes("words") && downloaded.add(url));
    await player.visit();
    await player.sees("Он жульничает.");
    equal(await shown(player), "ru");
    match(await player.page.title(), /морской бой/);
    const { data = "" } = await (await context.newCDPSession(player.page)).send(
      "Page.getAppManifest",
    );
    equal(JSON.parse(data).short_name, "Морской бой");
    await isKeptOffline(player, "ru");
    await player.page.reload();
    await player.sees("Он жульничает.");
    deepEqual([...downloaded].map(languageOf), ["ru"]);
  },
  { ...PHONE, locale: "ru-KZ" },
);

scenario(
  "a language that the page lacks gives English",
  async ({ player }) => {
    await player.visit();
    await player.sees("It cheats.");
    equal(await shown(player), "en");
  },
  { ...PHONE, locale: "mi-NZ" },
);

scenario(
  "the switch overrides the device, in every tab, after a reload and offline",
  async (stage) => {
    const { player } = stage;
    const other = await stage.newTab();
    await other.visit();
    await other.sees("Er schummelt.");
    await player.visit();
    await player.page.getByLabel("Sprache").selectOption("Русский");
    await other.sees("Он жульничает.");
    await isKeptOffline(player, "ru");
    await goOffline(stage);
    await player.page.reload();
    await player.sees("Он жульничает.");

    await player.page.getByLabel("Язык").selectOption("English");
    await player.hears("Не удалось скачать язык (English)");
    await becomes(() => player.page.getByLabel("Язык").inputValue(), "ru");
    await player.page.reload();
    await player.sees("Он жульничает.");
  },
  { ...PHONE, locale: "de-AT" },
);

scenario(
  "offline, a language that was never downloaded gives way to one that was",
  async (stage) => {
    const { player } = stage;
    await player.visit();
    await isKeptOffline(player, "en");
    await goOffline(stage);
    await player.page.evaluate("localStorage.setItem('evil-battleship/language', 'de')");
    await player.page.reload();
    await player.sees("It cheats.");
  },
);

scenario("a game goes on through a switch of language", async ({ player }) => {
  await player.start({ level: "Solo" });
  await player.fire("E5", "F6");
  await switchTo(player, "ru");
  await player.sees("2 выстрела");
  await player.fire("A1", "B2", "C3");
  await player.sees("5 выстрелов");
  await player.visit(`#open/${pack("E5 miss")}`);
  await player.sees(/\d{1,3}(\u00a0\d{3})+ расстанов/);
});

scenario("letter keys work on a Russian keyboard", async ({ player }) => {
  await player.choose({});
  await player.cell("A1").dispatchEvent("keydown", { key: "к", code: "KeyR" });
  await player.hears("The next ship is vertical.");
});

test("the engine holds no language's words", async () => {
  const engine = await readFile(join(DIST, await builtEngine()));
  for (const words of ["language-name =", "Aufstellung", "расстанов"]) {
    ok(!engine.includes(words), words);
  }
});
