import { deepEqual, doesNotMatch, equal, match } from "node:assert/strict";
import { nativeReport } from "./native.ts";
import type { Player } from "./player.ts";
import { PHONE, scenario } from "./scenario.ts";

/** Fourteen hours ahead of Greenwich, where the day is not the same for long. */
const FAR_EAST = { ...PHONE, timezoneId: "Pacific/Kiritimati" };

/** Fires at these cells until the fleet is cornered, and takes the hits with one tap. */
async function corner(player: Player, cells: string[]): Promise<void> {
  await player.settle();
  for (const cell of cells) {
    if (await player.button("Take the hits").isVisible()) break;
    await player.fire(cell);
  }
  await player.press("Take the hits");
  await player.sees(/^Fleet sunk/);
}

scenario(
  "today's puzzle is solved at par, shared and counted, and the day turns at midnight",
  async ({ player }) => {
    const { solution } = nativeReport("puzzle 7 --solution", "");
    await player.page.clock.setFixedTime("2026-12-07T23:59:00+14:00");
    await player.visit();
    await player.follow(/Today's puzzle Puzzle 7/);
    await corner(player, solution);
    await player.sees("Perfect!");
    await player.sees("Your streak: 1 day.");
    await player.sees("Next puzzle in 1 min.");
    equal(await player.page.locator(".console .button").first().innerText(), "Share");
    const result = await player.copy("Share");
    match(result, /Puzzle 7: at par ★★★/);
    doesNotMatch(result, /[A-H]\d/);

    await player.follow("All puzzles");
    await player.sees("1 solved, 1 at par. Streak: 1 day");
    await player.follow("Evil Battleship");
    await player.sees("Puzzle 7: at par");
    await player.page.getByRole("img", { name: "Your streak: 1 day" }).waitFor();
    await player.page.clock.setFixedTime("2026-12-08T00:00:01+14:00");
    await player.sees("Puzzle 8");
  },
  FAR_EAST,
);

scenario(
  "a try is resumed, its slip is shown, and a retry leaves its score",
  async ({ player }) => {
    const { solution } = nativeReport("puzzle 1 --solution", "");
    await player.visit("#puzzles");
    await player.page.getByLabel("Puzzle number").fill("0");
    await player.press("Open");
    await player.sees(/no puzzle `0`/);
    await player.page.getByLabel("Puzzle number").fill("1");
    await player.press("Open");
    const [first = "", ...rest] = await player.cellsThat(".open");
    await player.fire(first);
    await player.visit("#puzzle/001");
    await player.hasCells(".miss", 1);
    await corner(player, rest);
    const [score] = (await player.sees(/^Fleet sunk/)).match(/\d+ over par/) ?? [];
    await player.sees(/put par out of reach/);
    await player.press("Best line");
    await player.sees(/^A best line/);
    deepEqual((await player.cellsThat(":is(.miss, .hit, .sunk)")).sort(), solution.toSorted());

    await player.press("Try again");
    await player.sees(/^The fleet dodges/);
    await corner(player, solution);
    await player.sees(`Your first score, ${score}, stands.`);
  },
);

scenario("a first puzzle offers the introduction, and counts down to par", async ({ player }) => {
  await player.visit("#puzzle/1");
  await player.follow("Learn how");
  await player.sees("Introduction 1");
  await player.visit("#puzzle/intro-2");
  for (const [score, cell] of [
    ["2 misses left before par", "A1"],
    ["1 miss left before par", "C1"],
    ["At par, with no miss to spare", "C2"],
  ] as const) {
    await player.sees(score);
    await player.sees("No ship is ever called sunk");
    await player.fire(cell);
  }
  await player.sees("1 over par");
});

scenario("the introduction leads from one lesson to the next", async ({ player }) => {
  await player.visit("#puzzles");
  await player.follow(/^Introduction 1/);
  await player.sees(/^The ship dodges/);
  await corner(player, await player.cellsThat(".open"));
  await player.press("Next lesson");
  await player.sees("Introduction 2");
});

scenario("someone else's game is no result of mine, but my backup's is", async ({ player }) => {
  const { solution } = nativeReport("puzzle 1 --solution", "");
  await player.visit("#puzzle/1");
  await corner(player, solution);
  await player.sees("Perfect!");
  const link = await player.copy("Link");
  await player.follow("All puzzles");
  await player.sees("1 solved, 1 at par");
  const backup = await player.backUp();
  await player.forget();

  await player.visit(link);
  await player.sees("Perfect!");
  await player.visit("#puzzle/2");
  await corner(player, await player.cellsThat(".open"));
  await player.visit("#puzzles");
  await player.sees("1 solved, 0 at par");
  await player.restore(backup);
  await player.hears(/^Restored/);
  await player.visit("#puzzles");
  await player.sees("2 solved, 1 at par");
});

scenario("the address of a try opens its puzzle in another browser", async ({ player }) => {
  await player.visit("#puzzle/3");
  await player.settle();
  const address = player.page.url();
  await player.forget();
  await player.visit(address);
  await player.sees("Puzzle 3");
  await player.sees(/^The fleet dodges/);
});

scenario("opening a game that is over changes no result", async ({ player }) => {
  await player.visit("#puzzle/1");
  await player.playOut();
  const address = player.page.url();
  const backup = JSON.parse(await player.backUp());
  backup.records = backup.records.filter(({ id }: { id: string }) => id !== "results");
  await player.forget();
  await player.restore(JSON.stringify(backup));
  await player.hears("Restored 1 item.");
  await player.visit(address);
  await player.sees(/^Fleet sunk/);
  await player.rest();
  deepEqual(JSON.parse(await player.backUp()).records, backup.records);
});

scenario("a try that is deleted unfinished leaves a mark of help", async ({ player }) => {
  const { solution } = nativeReport("puzzle 1 --solution", "");
  await player.visit("#puzzle/1");
  await player.fire(solution[0]);
  await player.visit("#games");
  player.page.on("dialog", (dialog) => dialog.accept());
  await player.press(/^Delete Puzzle 1/);
  await player.sees("There are none");
  await player.visit("#puzzle/1");
  await corner(player, solution);
  await player.sees(/with help/);
});

scenario(
  "a puzzle begun before midnight keeps the streak, until the streak ends",
  async ({ player }) => {
    const { solution } = nativeReport("puzzle 7 --solution", "");
    await player.page.clock.setFixedTime("2026-12-07T23:57:00Z");
    await player.visit("#puzzle/7");
    await player.fire(solution[0]);
    await player.page.clock.setFixedTime("2026-12-08T00:01:00Z");
    await corner(player, solution.slice(1));
    await player.sees("Your streak: 1 day.");
    await player.page.clock.setFixedTime("2026-12-10T12:00:00Z");
    await player.counts(player.page.getByText("Your streak"), 0);
  },
);
