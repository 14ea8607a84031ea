// On small phones, all that a turn needs is in sight, and stays where it is.

import { deepEqual, ok } from "node:assert/strict";
import { centreOf, type Player } from "./player.ts";
import { PHONE, scenario } from "./scenario.ts";
import { forEachSmallPhone, isInView, resize } from "./viewports.ts";

/** The parts that are off the screen, or under the console, without any scrolling. */
const HIDDEN = `{
  scrollTo(0, 0);
  const parts = ".main-board, .dock, .briefing, .foe, .below-board, .own-place, .battle .calls, .verdict h2, .caption, .console";
  const console = document.querySelector(".console");
  const cover = console.getBoundingClientRect();
  [...document.querySelectorAll(parts)].filter((part) => {
    const { top, right, bottom } = part.getBoundingClientRect();
    const isCovered = !console.contains(part) && right > cover.left && bottom > cover.top + 1;
    return top < 0 || right > innerWidth || bottom > innerHeight + 1 || isCovered;
  }).map((part) => part.className || part.tagName);
}`;

const PLACES = `[...document.querySelectorAll(".main-board, .tools .button")].map((control) => {
  const { x, y, width } = control.getBoundingClientRect();
  return [x, y, width].map(Math.round).join();
})`;

/** Checks the screen at every size, and returns where its controls are at each. */
async function fits(player: Player, what: string): Promise<unknown[]> {
  const { page } = player;
  await page.locator(".console").waitFor();
  await player.rest();
  await page.mouse.move(0, 0);
  const places: unknown[] = [];
  await forEachSmallPhone(page, async () => {
    deepEqual(await page.evaluate(HIDDEN), [], `${what} at ${page.viewportSize()?.width} across`);
    places.push(await page.evaluate(PLACES));
  });
  await resize(page, PHONE.viewport);
  return places;
}

async function fitsThroughTurns(player: Player, what: string, turns: number): Promise<void> {
  await player.settle();
  const places = await fits(player, what);
  for (let turn = 1; turn <= turns; turn++) {
    await player.press("Hint");
    await player.sees(/^Try /);
    deepEqual(await fits(player, `${what}, hint ${turn}`), places);
    await player.takeHint();
    deepEqual(await fits(player, `${what}, turn ${turn}`), places);
  }
}

scenario("games against the computer fit", async ({ player }) => {
  await player.choose({ rules: "russian" });
  await fits(player, "placing ten ships");
  await player.visit();
  await player.press(/^Play/);
  await fitsThroughTurns(player, "a stage", 1);
  await player.start({ level: "Race" });
  await fitsThroughTurns(player, "a race", 1);
  await player.start({ level: "Hard", rules: "salvo" });
  await fitsThroughTurns(player, "Salvo", 1);
  await player.start({ level: "Hard", rules: "russian", changes: "turns=salvo" });
  await player.takeHint();
  await fits(player, "volleys of ten");
});

scenario("a rating leaves Suggest and Rate in sight", async ({ player }) => {
  await player.choose({});
  await player.shuffle();
  await player.press("Rate");
  await player.sees(/This fleet lasts/);
  await forEachSmallPhone(player.page, async () => {
    await player.page.evaluate("scrollTo(0, 0)");
    const { x, y } = await centreOf(player.button("Suggest"));
    const onTop = `document.elementFromPoint(${x}, ${y})?.textContent`;
    deepEqual(await player.page.evaluate(onTop), "Suggest");
  });
});

scenario("a lesson, its ending and its replay fit", async ({ player }) => {
  await player.visit("#puzzle/1");
  await player.sees("Learn how");
  await fits(player, "a puzzle");
  await player.visit("#puzzle/intro-3");
  await player.sees("Introduction 3");
  await fitsThroughTurns(player, "a lesson", 2);
  await player.playOut();
  await fits(player, "an ending");
  await player.press("Replay");
  await player.press("Next dodge");
  await player.sees(/slipped away/);
  await fits(player, "a replay");
});

scenario("two players with long names fit", async ({ player }) => {
  const [first, second] = ["Wilhelmina Woodhouse", "Maximilian Mortimer"];
  await player.setUp("one-screen", "hasbro");
  await player.page.getByLabel("First player").fill(first);
  await player.page.getByLabel("Second player").fill(second);
  await player.press("Place the fleets");
  for (const name of [first, second]) {
    await player.press(`I am ${name}`);
    await player.shuffle();
    await fits(player, "placing");
    await player.press("Hide my fleet");
  }
  await player.press(`I am ${first}`);
  await player.settle();
  const places = await fits(player, "a turn");
  await player.fire("E5");
  deepEqual(await fits(player, "a hand-over"), places);
});

scenario("a notice, however long, leaves the column labels in sight", async ({ player }) => {
  const { page } = player;
  await player.choose({});
  await player.cell("A9").tap();
  await player.hears("Carrier at");
  const places = await fits(player, "placing");
  await player.cell("A5").tap();
  await player.sees(/would overlap/);
  deepEqual(await fits(player, "a notice"), places);
  await page.locator(".notice p").evaluate((it) => it.append(" And more.".repeat(20)));
  await forEachSmallPhone(page, async () => {
    const notice = await page.locator(".notice").boundingBox();
    const labels = await page.locator(".top-axis").boundingBox();
    ok(notice && labels && notice.y + notice.height <= labels.y + 1);
  });
});

scenario("a volley's sinkings are named", async ({ player }) => {
  await player.start({ level: "Hard", rules: "salvo" });
  await player.takeHint();
  while ((await player.cellsThat(".sunk")).length === 0) await player.takeHint();
  await player.page
    .locator(".calls")
    .getByText(/sank the \w+/)
    .first()
    .waitFor();
  await fits(player, "a sinking");
  await player.page.getByText("Rules, keys and saving").click();
  await player.sees(/Enter marks/);
});

scenario("Levels and rules shows both without scrolling", async ({ player }) => {
  await player.visit("#levels");
  await resize(player.page, { width: 320, height: 568 });
  await isInView(player.page, ".rules-choice", ".levels label", "[type=submit]");
});
