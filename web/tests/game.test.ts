import { deepEqual, equal, ok } from "node:assert/strict";
import { holdEngine } from "./mishaps.ts";
import { PHONE, scenario } from "./scenario.ts";
import { becomes } from "./waiting.ts";

const SMALL = "size=6x6 fleet=4,3,2";

scenario("a race ends on a layout that fits", async ({ player }) => {
  await player.start({ level: "Race" });
  await player.sees("Its ships dodge round islands");
  const islands = await player.cellsThat(".island");
  ok(islands.length > 0);
  deepEqual(await player.cellsThat("[data-ship]"), []);
  await player.cell(islands[0] ?? "").click();
  await player.sees(/is an island/);

  await player.playOut();
  await player.sees(/You (won|lost).* with help/);
  await player.sees(/The fleet dodged/);
  await player.hasCells("[data-ship]", 17);
  const log = await player.download("Shot list");
  const shots = [...log.matchAll(/^([A-J]\d+) (\w+)/gm)];
  ok(shots.length >= 17);
  const covered = await player.cellsThat("[data-ship]");
  for (const [line, cell = "", answer] of shots)
    equal(covered.includes(cell), answer !== "miss", line);
  await player.follow("Review: Your shots");
  await player.page.waitForURL(/#review\/game\/[\w-]+\/first$/);
});

scenario("the level and the rules are remembered, and a game is continued", async ({ player }) => {
  await player.start({ level: "Hard", changes: SMALL });
  await player.fire("A1");
  await player.follow("Evil Battleship");
  await player.page.reload();
  await player.follow(/^Continue/);
  await player.sees("1 shot");
  await player.visit("#levels");
  await player.press("Play");
  await player.shuffle();
  await player.press("Start");
  await player.sees("Hard · Custom 6×6");
});

scenario("a lost game shows the ships that got away", async ({ player }) => {
  await player.start({ changes: "size=1x9 fleet=1" });
  // The evil defender holds out until the ninth cell, which this seed's shooter does not need.
  for (let col = 1; !(await player.isOver()); col++) await player.fire(`A${col}`);
  await player.sees("You lost, 1 hit short.");
  await player.hasCells("[data-ship]", 1);
  await player.press("Play again");
  await player.sees("Place your fleet");
  await player.hasCells("", 9);
});

scenario("solo has no return fire, and is scored against par", async ({ player }) => {
  await player.start({ level: "Solo", changes: "size=5x5 fleet=3,2" });
  await player.playOut();
  await player.hears(/No escape!/);
  await player.sees("Level with par");
  await player.counts("[role=grid]", 1);
});

scenario("a repeated shot costs no turn, and help is marked", async ({ player }) => {
  await player.start();
  await player.fire("E5");
  await player.cell("E5").click();
  await player.sees(/already/);
  await player.sees(/^1 shot$/);

  await player.press("Hint");
  await player.press("Heat map");
  await player.sees("with help");
  await player.page.locator(".cell.best[data-heat]").waitFor();
  await player.hasCells("[data-heat]", 99);
  await player.press("Undo");
  await player.sees("0 shots");
  await player.counts(".cell .mark", 0);
});

scenario("the computer's reply is made once, after a reload or in any tab", async (stage) => {
  const { player, newTab } = stage;
  await player.start();
  await holdEngine(player, '"advance"');
  await player.cell("A1").click();
  await player.sees("takes aim");
  await player.page.reload();
  await player.settle();
  const replies = player.page.locator(".own .mark");
  equal(await replies.count(), 1);

  const other = await newTab();
  await other.page.goto(player.page.url());
  await other.settle();
  await player.fire("B2", "C3", "D4");
  await other.counts(".own .mark", 4);
  for (const tab of [player, other]) await tab.settle();
  equal(await replies.count(), 4);
  for (const { page } of [player, other]) equal(await page.locator(".notice").count(), 0);
});

scenario("shots that are tapped while the computer thinks wait their turn", async ({ player }) => {
  await player.start();
  const release = await holdEngine(player);
  for (const cell of ["A1", "B2", "C3"]) await player.cell(cell).click();
  await release();
  await player.settle();
  await player.hasCells(".miss", "A1 B2 C3");
});

scenario("a volley is marked, changed and fired as one", async ({ player }) => {
  await player.start({ level: "Normal", rules: "salvo", changes: "size=6x6 fleet=4,3,2" });
  for (const cell of ["A1", "B2", "A1", "C3"]) {
    await player.cell(cell).click();
    await player.settle();
  }
  await player.press("Fire");
  await player.page.locator(".notice").waitFor();
  await player.sees("0 shots");
  await player.press("Hint");
  await player.page.locator(".cell.best").first().waitFor();
  await player.cell("D4").click();
  await player.sees("The volley is ready.");
  await player.press("Fire");
  await player.hears(/^Computer: (\w+ [^.]+\. ?){2,3}/);
  await player.hasCells(":has(.mark)", "B2 C3 D4");
  await player.playOut();
  await player.sees(/You (won|lost)/);
});

scenario("sure water is marked and costs no shot, and the letters turn", async ({ player }) => {
  await player.start({ level: "Solo", rules: "russian", debug: true });
  await player.page.getByText("Rules, keys and saving").click();
  await player.press("Turn the letters");
  await player.page.getByRole("gridcell", { name: /^Б1,/ }).waitFor();

  await player.start({ level: "Solo", changes: "size=3x3 fleet=3,3 touch=none" });
  await player.fire("A1");
  await player.hasCells(".water", "B2");
  await player.cell("B2").click();
  await player.sees(/B2 must be water/);
  await player.sees(/^1 shot$/);
});

scenario("debug shows the fleet dodging", async ({ player }) => {
  await player.start({ level: "Solo", debug: true });
  const [aim = ""] = await player.cellsThat("[data-ship]");
  await player.fire(aim);
  await player.hears(`${aim} miss. Dodged!`);
  const covered = await player.cellsThat("[data-ship]");
  deepEqual([covered.length, covered.includes(aim)], [17, false]);
});

scenario("a game that cannot be played is refused with the reason", async ({ player }) => {
  await player.choose({ changes: "size=3x3" });
  await player.sees(/fleet cannot fit/);
  await player.page.getByLabel("Islands", { exact: true }).fill("a few");
  await player.press("Play");
  await player.sees(/Islands takes a whole number/);
});

scenario(
  "shots are animated unless motion is reduced",
  async ({ player }) => {
    const { page } = player;
    const animations = () =>
      page
        .locator(".main-board .last .ripple")
        .evaluate((it) => getComputedStyle(it).animationName);
    await player.start();
    await player.fire("E5");
    await becomes(animations, "ripple");
    await page.emulateMedia({ reducedMotion: "reduce" });
    await becomes(animations, "none");
    await becomes(() => page.evaluate(() => document.getAnimations().length), 0);
  },
  { ...PHONE, reducedMotion: "no-preference" },
);
