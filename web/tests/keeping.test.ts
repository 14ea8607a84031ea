// Reloads, tabs, links and files.

import { deepEqual, equal } from "node:assert/strict";
import { pack } from "../src/platform/link.ts";
import { scenario } from "./scenario.ts";

const MARKUP = "<img src=x onerror=document.title=1>";

scenario("a reload resumes the game and grants no extra turn", async ({ player }) => {
  await player.start({ level: "Normal" });
  await player.fire("A1", "B2", "C3");
  const before = await player.squares(".square");
  await player.page.reload();
  deepEqual(await player.squares(".square"), before);

  // Whether or not this shot beats the reload, it comes with the computer's reply.
  await player.square("D4").click();
  await player.page.reload();
  await player.fire("E5");
  const { computer, player: own, helped } = JSON.parse(await player.download("Save"));
  equal(own.shots.length, computer.shots.length);
  equal(helped, false);
});

scenario("two tabs share a game, and a new game loses nothing", async ({ player, newTab }) => {
  await player.start();
  const other = await newTab();
  await other.visit();
  await other.page.getByRole("link", { name: /^Continue/ }).click();
  await other.fire("A1");
  await player.sees("1 shot");
  await player.fire("B2");
  await other.sees("2 shots");

  await other.start({ level: "Easy" });
  await player.page.reload();
  await player.sees("2 shots");
});

scenario("a link carries a finished game", async ({ player }) => {
  await player.start({ changes: "size=4x4 fleet=3,2" });
  await player.playOut();
  const [link, ending] = [await player.copyLink(), await player.squares(".square")];
  await player.page.evaluate(() => void indexedDB.deleteDatabase("evil-battleship"));
  await player.page.goto("about:blank");
  await player.page.goto(link);
  await player.sees(/You (won|lost)/);
  deepEqual(await player.squares(".square"), ending);
  await player.visit();
  await player.sees("From a link");
});

scenario("a link carries a position, and undo brings back one's own", async ({ player }) => {
  await player.visit(`#open/${await pack("rules sea9\nB2 hit")}`);
  await player.sees("Sea Battle 9×9");
  const link = await player.copyLink();
  await player.page.getByLabel("Rules", { exact: true }).selectOption("hasbro");
  await player.sees("Advisor · Hasbro");

  await player.page.goto(link);
  await player.sees("Advisor · Sea Battle 9×9");
  deepEqual(await player.squares(".square:has(.mark)"), ["B2, hit"]);
  await player.press("Undo");
  await player.sees("Advisor · Hasbro");
});

scenario("a damaged link says so", async ({ player }) => {
  const packed = await pack("rules classic\nE5 miss\nB2 hit\nC7 miss");
  for (const hash of [
    `#open/${packed.slice(0, -4)}`,
    `#open/${packed.slice(0, 20)}_-${packed.slice(22)}`,
    `#open/${await pack("E5 miss\n".repeat(200_000))}`,
    `#review/${packed.slice(0, 30)}`,
    "#open/%%%",
    "#place/level=evil",
    "#nowhere",
  ]) {
    await player.page.goto("about:blank");
    await player.visit(hash);
    await player.sees(/This link is damaged/);
  }
});

scenario("text from a link or a file stays text", async ({ player }) => {
  await player.visit(`#open/${await pack(`E5 miss\n${MARKUP}`)}`);
  await player.sees(MARKUP);
  await player.open(`${MARKUP}\nE5 miss`);
  await player.sees(`Taken as a title`);
  await player.sees(MARKUP);
  equal(await player.page.locator("main img").count(), 0);
});

scenario("a file is read as people save it, unless it is huge", async ({ player }) => {
  await player.open(Buffer.from("\uFEFFcell;result\r\ne5;M\r\nb2;h\r\n", "utf16le"));
  await player.sees("Classic, 2 shots");
  await player.open("E5 miss\n".repeat(200_000));
  await player.sees(/over 1 MB/);
});
