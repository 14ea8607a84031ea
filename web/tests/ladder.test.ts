import { deepEqual, equal, notDeepEqual } from "node:assert/strict";
import { fixture } from "./fixtures.ts";
import type { Player } from "./player.ts";
import { scenario } from "./scenario.ts";

const FIRST = "Play Stage 1 · The Harbour";

/** Takes hints until a try at the stage on the screen is won. */
async function win(player: Player): Promise<void> {
  await player.playOut();
  while (await player.page.locator(".verdict.lost").isVisible()) {
    await player.press("Try again");
    await player.counts(".verdict", 0);
    await player.playOut();
  }
}

const ownShips = (player: Player) => player.cells(".own [data-ship]");

scenario("the first screen has six destinations, and the second tap fires", async ({ player }) => {
  await player.goHome();
  await player.counts("main :is(a, button)", 6);
  await player.press(FIRST);
  await player.settle();
  const [cell = ""] = await player.cellsThat(".open");
  await player.fire(cell);
  await player.sees(/^1 shot/);

  await player.visit();
  await player.counts("main :is(a, button)", 6);
  await player.press(FIRST);
  await player.sees(/^1 shot/);
});

scenario("a win opens the next stage, and a backup keeps its stars", async ({ player }) => {
  await player.visit();
  await player.press(FIRST);
  await win(player);
  await player.sees("Stage cleared!");
  await player.press("Next stage");
  await player.sees("Stage 2 · The Lagoon");
  const backup = await player.backUp();

  await player.forget();
  await player.visit("#ladder");
  await player.counts(".ladder button:enabled", 1);
  await player.restore(backup);
  await player.hears(/^Restored/);
  await player.visit();
  await player.button("Play Stage 2 · The Lagoon").waitFor();
  await player.follow(/^Levels and more/);
  await player.follow("Ladder");
  await player.counts(".ladder button:enabled", 2);
  await player.press(/^1 The Harbour .* 1 of 3 stars$/);
  await player.sees("Stage 1 · The Harbour");
  await player.sees(/^0 shots/);
});

scenario("a restore adds its stars to those that are here", async ({ player }) => {
  const backup = JSON.parse(fixture("page/backup-1.json"));
  for (const stars of [
    { 1: 3, 2: 1 },
    { 1: 1, 2: 2, 3: 1 },
  ]) {
    const text = JSON.stringify({ results: 2, puzzles: {}, bests: {}, stars });
    const records = [{ id: "results", text, changed: 1, fromLink: false }];
    await player.restore(JSON.stringify({ ...backup, records }));
    await player.hears(/^Restored/);
    await player.goHome();
  }
  await player.visit("#ladder");
  await player.sees("You have 6 of 24 stars.");
});

scenario("the fleet can be moved before the first shot, on the same board", async ({ player }) => {
  await player.visit();
  await player.press(FIRST);
  const [ships, islands] = [await ownShips(player), await player.cellsThat(".island")];
  equal(ships.length, 7);
  await player.press("Move my ships");
  await player.shuffle();
  await player.visit();
  await player.press(FIRST);
  await player.press("Start");
  const moved = await ownShips(player);
  notDeepEqual(moved, ships);
  deepEqual(await player.cellsThat(".island"), islands);

  await player.page.goBack();
  await player.press(FIRST);
  deepEqual(await ownShips(player), moved);
  await player.visit("#games");
  await player.counts(player.button(/^Delete /), 1);
});

scenario("the other levels are one step away, from easy to hard", async ({ player }) => {
  await player.visit();
  await player.follow(/^Levels and more/);
  await player.sees("From easy to hard");
  const levels = await player.page.locator(".levels strong").allInnerTexts();
  deepEqual(levels, ["Easy", "Evil", "Normal", "Hard", "Race", "Nightmare", "Solo"]);
});
