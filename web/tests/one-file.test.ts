// The whole page as one file, opened from a disk with no network.

import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";
import { launchChromium } from "../scripts/chromium.ts";
import { pageOnDisk } from "./folded.ts";
import { place, SMALL } from "./matches.ts";
import { Player } from "./player.ts";
import { newProfile, PHONE } from "./scenario.ts";

function fromDisk(name: string, play: (player: Player) => Promise<void>, locale = "en-US"): void {
  test(name, async (t) => {
    const [url, browser] = await Promise.all([pageOnDisk(t), launchChromium()]);
    const { context, faults } = await newProfile(t, browser, url, { ...PHONE, locale });
    t.after(() => browser.close());
    await context.setOffline(true);
    await play(new Player(await context.newPage(), url));
    deepEqual(faults, []);
  });
}

fromDisk("it plays a whole game, and keeps it", async (player) => {
  await player.start({ level: "Solo", changes: "size=5x5 fleet=S3,P2" });
  await player.fire("C3");
  await player.page.reload();
  await player.hasCells(":has(.mark)", "C3");
  await player.playOut();

  const later = new Player(await player.page.context().newPage(), player.url);
  await player.page.close();
  await later.visit("#games");
  await later.follow(/^Solo/);
  await later.sees(/sunk in \d+ shots/);
});

fromDisk("it has its font, its icon and its licence notices", async (player) => {
  const { page } = player;
  await player.visit("#more");
  await player.sees("Licences");
  const fonts = "document.fonts.ready.then((all) => [...all].map((font) => font.status))";
  deepEqual(await page.evaluate(fonts), ["loaded"]);
  await page.locator("header img").evaluate((icon: HTMLImageElement) => icon.decode());
  await player.follow("Licences");
  await page.waitForURL(/^blob:/);
  match(await page.locator("body").innerText(), /preact.*serde_json/s);
});

fromDisk(
  "it speaks the device's language",
  async (player) => {
    await player.visit();
    await player.sees("Он жульничает.");
  },
  "ru-RU",
);

fromDisk("its links leave out where the file is, and open when pasted", async (player) => {
  await player.visit("#friends");
  await player.sees("Play a friend");
  equal(await player.page.locator('a[href^="#invite"]').count(), 0);

  await player.setUp("challenge", SMALL);
  await player.press("Place my fleet");
  await place(player, "A", "C");
  await player.press("Make the link");
  await player.sees("the link does not open by itself");
  const link = await player.page.getByLabel("The link").inputValue();
  match(link, /^battleship:#open\/[\w-]+$/);
  await player.open(link);
  await player.sees("A fleet to sink");
});
