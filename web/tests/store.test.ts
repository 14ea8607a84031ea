// No move is lost or rolled back: not by tabs, storage, a slow engine or an update.

import { deepEqual, equal, ok } from "node:assert/strict";
import type { TextRecord } from "../src/platform/records.ts";
import { fixture } from "./fixtures.ts";
import { fillStorage, holdEngine } from "./mishaps.ts";
import type { Player } from "./player.ts";
import { type Stage, scenario } from "./scenario.ts";
import { becomes } from "./waiting.ts";

const RELEASED: Record<string, string> = JSON.parse(
  fixture("released-page/storage.json"),
).localStorage;
const UNFINISHED = "game/my3cp355-jkjh";

function showsShots(player: Player, cells: string): Promise<void> {
  return player.hasCells(":has(.mark)", cells);
}

async function records(player: Player): Promise<TextRecord[]> {
  const all: TextRecord[] = JSON.parse(await player.backUp()).records;
  return all.filter(({ id }) => id !== "results");
}

async function twoTabsOnOneGame({ player, newTab }: Stage): Promise<[Player, Player]> {
  await player.start();
  const other = await newTab();
  await other.page.goto(player.page.url());
  await other.sees("0 shots");
  return [player, other];
}

/** A tab that writes to localStorage as the first release did. */
async function releasedTab({ newTab }: Stage) {
  const tab = await newTab();
  await tab.visit("licences.txt");
  const write = (entries: Record<string, string>) =>
    tab.page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
  await write(RELEASED);
  return { write, read: () => tab.page.evaluate(() => ({ ...localStorage })) };
}

scenario("of two tabs that fire at once, one is refused and told so", async (stage) => {
  const tabs = await twoTabsOnOneGame(stage);
  const releases = await Promise.all(tabs.map((tab) => holdEngine(tab)));
  await tabs[0].cell("A1").click();
  await tabs[1].cell("B2").click();
  await Promise.all(releases.map((release) => release()));

  await Promise.all(tabs.map((tab) => tab.sees("1 shot")));
  const [kept = ""] = await tabs[0].cellsThat(":has(.mark)");
  for (const tab of tabs) await showsShots(tab, kept);
  await tabs[kept === "A1" ? 1 : 0].sees(/moved on in another tab/);
});

scenario("a shot aimed at an outdated board is refused", async (stage) => {
  const [player, other] = await twoTabsOnOneGame(stage);
  const release = await holdEngine(player);
  await other.fire("A1");
  await player.cell("B2").click();
  await release();
  await player.sees(/moved on in another tab/);
  await showsShots(player, "A1");
});

scenario("leaving during a slow move, and coming back, shows the truth", async ({ player }) => {
  await player.start();
  const release = await holdEngine(player);
  await player.cell("A1").click();
  await player.page.getByRole("link", { name: "Evil Battleship" }).click();
  await player.sees("It cheats");
  await player.page.goBack();
  await player.sees("Loading");
  await release();
  await player.fire("B2");
  await showsShots(player, "A1 B2");
});

scenario("a slow start does not fetch back a player who has left", async ({ player }) => {
  await player.choose({});
  await player.shuffle();
  const release = await holdEngine(player, "finish_placing");
  await player.press("Start");
  await player.visit("#games");
  await release();
  await player.sees("0 shots ·");
  equal(new URL(player.page.url()).hash, "#games");
});

scenario("moves made while storage is full are stored once there is room", async ({ player }) => {
  await player.start();
  const makeRoom = await fillStorage(player);
  await player.fire("A1", "B2");
  await player.sees("storage is full");
  await makeRoom();
  await player.fire("C3");
  await player.counts(player.page.getByText("storage is full"), 0);
  await player.page.reload();
  await showsShots(player, "A1 B2 C3");
});

scenario("the browser's own quota is reported as full storage", async ({ player, context }) => {
  const devtools = await context.newCDPSession(player.page);
  const { origin } = new URL(player.url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await player.start();
  await player.fire("A1");
  await player.sees("storage is full");
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await player.press("Save again");
  await player.page.getByText("storage is full").waitFor({ state: "detached" });
  await player.page.reload();
  await showsShots(player, "A1");
});

scenario("unsaved moves never overwrite newer ones, and are kept as a copy", async (stage) => {
  const [player, other] = await twoTabsOnOneGame(stage);
  const makeRoom = await fillStorage(player);
  await player.fire("A1", "B2");
  await makeRoom();
  await other.fire("C3", "D4", "E5");
  await player.sees("kept as a copy");
  await player.sees("3 shots");
  await player.fire("F6");
  await other.page.reload();
  await showsShots(other, "C3 D4 E5 F6");
  await other.visit("#games");
  await other.page.getByRole("link", { name: /Copy.*2 shots/ }).click();
  await showsShots(other, "A1 B2");
});

scenario("with storage blocked, play goes on and can be backed up", async ({ player, context }) => {
  await context.addInitScript(`
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
    }`);
  await player.visit("#levels");
  await player.page.getByRole("radio", { name: /^Evil/ }).check();
  for (const name of ["Play", "Shuffle", "Start"]) await player.press(name);
  await player.fire("A1", "B2");
  await player.sees("storage is blocked");
  const [game] = await records(player);
  ok(game?.text.includes("B2 miss"));
});

scenario(
  "the list follows other tabs by last play, and a deletion is called that",
  async (stage) => {
    const [player, other] = await twoTabsOnOneGame(stage);
    await other.start({ level: "Easy" });
    await other.visit("#games");
    const first = other.page.getByRole("listitem").first();
    await first.getByText(/Easy/).waitFor();
    await player.fire("A1");
    await first.getByText(/Evil.*1 shot/).waitFor();

    other.page.on("dialog", (dialog) => dialog.accept());
    await first.getByRole("button", { name: /^Delete / }).click();
    await player.sees(/was deleted/);
  },
);

scenario("the first change asks for persistent storage", async ({ player, context }) => {
  await context.addInitScript("navigator.storage.persist = async () => (window.asked = true)");
  await player.start();
  await becomes(() => player.page.evaluate("window.asked"), true);
});

scenario("all that the first release stored opens, and is left whole", async (stage) => {
  const { player } = stage;
  const released = await releasedTab(stage);
  await player.visit("#game/my3cofso-zjyl");
  await player.sees(/You won/);
  await becomes(() => player.page.locator("html").getAttribute("data-theme"), "dark");
  await player.visit(`#${UNFINISHED}`);
  await player.fire("A1");
  await player.page.reload();
  await showsShots(player, "A1 C3 D4 E5 F6 G7");

  await player.visit("#advisor");
  await player.follow(/^Game 1 .*3 marks/);
  await player.sees(/^Shoot /);
  await showsShots(player, "B2 E5 H8");
  for (const cell of ["H8", "B2", "E5"]) {
    await player.press("Undo");
    await player.cell(cell).locator(".mark").waitFor({ state: "detached" });
  }
  equal((await records(player)).length, 3);
  deepEqual(await released.read(), RELEASED);
});

scenario("a game of the first release that was deleted does not come back", async (stage) => {
  const { player } = stage;
  await releasedTab(stage);
  await player.visit("#games");
  player.page.on("dialog", (dialog) => dialog.accept());
  await player.press(/^Delete .*5 shots/);
  await player.counts(player.button(/^Delete /), 2);
  await player.page.reload();
  ok((await records(player)).every(({ id }) => id !== UNFINISHED));
});

scenario("a damaged or newer save is reported and left as it is", async (stage) => {
  const { player } = stage;
  const released = await releasedTab(stage);
  for (const [id, text, cause] of [
    ["game/cut", '{"format":1,"rules"', /save is damaged/],
    ["game/newer", '{"format":99}', /newer version/],
  ] as const) {
    await released.write({ [`evil-battleship/${id}`]: text });
    await player.visit(`#${id}`);
    await player.page.reload();
    await player.sees(cause);
    equal((await records(player)).find((record) => record.id === id)?.text, text);
  }
});

scenario("a puzzle solved while storage is full counts beside another tab's", async (stage) => {
  const [player, other] = [stage.player, await stage.newTab()];
  await player.visit("#puzzle/1");
  await player.settle();
  const makeRoom = await fillStorage(player);
  await player.playOut();
  await other.visit("#puzzle/2");
  await other.playOut();
  await player.visit("#puzzles");
  await player.sees("2 solved");
  await makeRoom();
  await player.press("Save again");
  await other.visit("#puzzles");
  await other.sees("2 solved");
  equal((await records(other)).length, 2, "the two games, and no copy of the results");
  await player.counts(".warning", 0);
});

scenario("a fleet is not lost when its game cannot be stored", async ({ player }) => {
  await player.choose({});
  await player.shuffle();
  await fillStorage(player);
  await player.press("Start");
  await player.settle();
  await player.visit("#games");
  await player.page.reload();
  await player.counts(player.button(/^Delete /), 1);
  deepEqual(
    (await records(player)).map(({ id }) => id.split("/")[0]),
    ["placing"],
  );
});
