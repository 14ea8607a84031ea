import { deepEqual, doesNotMatch, equal, match } from "node:assert/strict";
import { place, SMALL } from "./matches.ts";
import { holdEngine } from "./mishaps.ts";
import type { Player } from "./player.ts";
import { scenario } from "./scenario.ts";
import { becomes } from "./waiting.ts";

const NAME = "<img src=x>Zoë";

/** Waits for the hand-over, and checks all of the page, seen or only spoken, for a ship's place. */
async function showsNoShip(player: Player, next: string): Promise<void> {
  await player.button(`I am ${next}`).waitFor();
  const page = await player.page.locator("body").innerHTML();
  doesNotMatch(page, /berth|data-ship|[A-E]\d-[A-E]\d|[A-E]\d, (Submarine|Patrol Boat)/);
}

function showsOwnShips({ page }: Player, expected: string): Promise<void> {
  const cells = page.locator(".own [data-ship]");
  return becomes(
    () => cells.evaluateAll((all) => all.map((it) => it.dataset.cell).join(" ")),
    expected,
  );
}

async function seat(player: Player, headStart = ""): Promise<void> {
  await player.setUp("one-screen", SMALL);
  await player.page.getByLabel("First player").fill("Ann");
  await player.page.getByLabel("Second player").fill("Bo");
  await player.page.getByLabel("Head start").fill(headStart);
  await player.press("Place the fleets");
  await player.press("I am Ann");
}

scenario("two players play a whole game, with a head start", async ({ player }) => {
  await seat(player, "1");
  await place(player, "A", "C");
  await player.press("Hide my fleet");
  await player.press("I am Bo");
  await place(player, "B", "E");
  await player.press("Hide my fleet");
  await player.press("I am Ann");
  await player.sees("Head start: 1 free shot left.");
  await player.fire("B1", "B2");
  for (const [bo, ann] of [
    ["D1", "B3"],
    ["D2", "E1"],
    ["D3", "E2"],
  ] as const) {
    await player.press("I am Bo");
    await showsOwnShips(player, "B1 B2 B3 E1 E2");
    await player.fire(bo);
    await player.press("I am Ann");
    await showsOwnShips(player, "A1 A2 A3 C1 C2");
    await player.fire(ann);
  }
  await player.sees("Ann won in 5 shots.");
  await player.follow("Review: Bo's shots");
  await player.page.waitForURL(/\/second$/);
});

scenario("no way round the hand-over shows a layout", async ({ player, newTab }) => {
  const { page } = player;
  async function everyWayBack(next: string) {
    await showsNoShip(player, next);
    await page.goBack();
    await player.button("Place the fleets").waitFor();
    await page.goForward();
    await showsNoShip(player, next);
    await page.reload();
    await showsNoShip(player, next);
  }

  await seat(player);
  await place(player, "A", "C");
  const other = await newTab();
  await other.page.goto(page.url());
  await showsNoShip(other, "Ann");
  await player.cell("C4").click();
  await player.cell("A2").click();
  await player.cell("C1").click();
  await player.press("Hide my fleet");
  await other.sees("no longer being placed");
  await everyWayBack("Bo");
  await player.press("I am Bo");
  await player.button("Undo").and(page.locator("[aria-disabled=true]")).waitFor();
  await place(player, "B", "E");
  await player.press("Hide my fleet");
  await everyWayBack("Ann");

  // Ann's ships are on show, and the screen is left and come back to.
  await player.press("I am Ann");
  await showsOwnShips(player, "A1 A2 A3 C1 C2");
  for (const name of ["Undo", "Save", "Link"]) {
    equal(await page.locator("button", { hasText: name }).count(), 0, name);
  }
  await page.evaluate(`new MutationObserver(() => {
    window.glimpsed ||= window.left && document.querySelector(".berth") !== null;
    window.left ||= document.querySelector(".setup") !== null;
  }).observe(document.body, { childList: true, subtree: true })`);
  await page.goBack();
  await player.button("Place the fleets").waitFor();
  await page.goForward();
  await showsNoShip(player, "Ann");
  equal(await page.evaluate("window.glimpsed"), false);

  await other.visit("#games");
  await other.follow(/^Ann and Bo/);
  await other.press("I am Ann");
  await showsOwnShips(other, "A1 A2 A3 C1 C2");
  await player.press("I am Ann");
  await showsOwnShips(player, "A1 A2 A3 C1 C2");
  await player.tapQuickly(150, [player.cell("D4"), player.cell("D4")], () =>
    showsNoShip(player, "Bo"),
  );
  await showsNoShip(other, "Bo");
  await everyWayBack("Bo");
});

scenario("a late second tap on Fire does not pass the hand-over", async ({ player }) => {
  await player.setUp("one-screen", "salvo size=5x5 fleet=S3,P2");
  await player.press("Place the fleets");
  for (const name of ["Player 1", "Player 2"]) {
    await player.press(`I am ${name}`);
    await place(player, "A", "C");
    await player.press("Hide my fleet");
  }
  await player.press("I am Player 1");
  for (const cell of ["E1", "E2"]) await player.cell(cell).click();
  await player.sees("The volley is ready.");
  const fire = player.button("Fire");
  await player.tapQuickly(1500, [fire, fire], async () => {
    await player.settle();
    await showsNoShip(player, "Player 2");
  });
});

scenario("a second tap during a slow reply hides a fleet once", async ({ player }) => {
  await seat(player);
  await place(player, "A", "C");
  const release = await holdEngine(player, "finish_placing");
  await player.press("Hide my fleet");
  await becomes(() => player.page.evaluate("window.held"), 1);
  await player.press("Hide my fleet");
  // A later request has had its reply, so the tap's own would have been sent by now.
  await player.press("Rate");
  await player.sees(/This fleet lasts/);
  equal(await player.page.evaluate("window.held"), 1);
  await release();
  await showsNoShip(player, "Bo");
});

scenario("a fleet goes to a friend, and a score and a fleet come back", async ({ player }) => {
  await player.setUp("challenge", SMALL);
  await player.page.getByLabel("Your name").fill(NAME);
  await player.press("Place my fleet");
  await place(player, "A", "C");
  await player.press("Make the link");
  const link = await player.copy("Copy the link");

  await player.visit(link);
  await player.sees(`${NAME} has hidden a fleet`);
  deepEqual(await player.cellsThat("[data-ship]"), []);
  equal(await player.page.locator("main img").count(), 0);
  await player.fire("E5", "A1", "A2", "A3", "C1", "C2");
  await player.sees("Fleet sunk in 6 shots.");
  await player.sees(/the computer took \d+/);
  match(await player.copy("Share"), /6 shots, par \d+/);
  await player.page.getByLabel("Your name").fill("Bo");
  await player.press("Send a fleet back");
  await player.sees("Place your fleet");
  await place(player, "B", "E");
  await player.press("Make the link");
  await player.sees("I sank your fleet in 6 shots.");

  await player.visit(await player.copy("Copy the link"));
  await player.sees(/^Bo sank your fleet in 6 shots/);
  await player.fire("B1", "B2", "B3", "E1", "E2");
  await player.sees("Fleet sunk in 5 shots.");
});

scenario(
  "a sent fleet is found again, and its game's address can be passed on",
  async ({ player }) => {
    await player.setUp("challenge", SMALL);
    await player.press("Place my fleet");
    await place(player, "A", "C");
    await player.press("Make the link");
    const link = await player.copy("Copy the link");
    for (let look = 0; look < 6; look++) {
      await player.visit("#levels");
      await player.press("Play");
      await player.button("Shuffle").waitFor();
    }
    await player.visit("#games");
    await player.follow(/^A friend's link.*5×5/);
    await player.press("Make the link");
    equal(await player.copy("Copy the link"), link);

    await player.visit(link);
    await player.fire("E5");
    await player.page.getByText("Rules, keys and saving").click();
    await player.button("Turn the letters").waitFor();
    await player.counts(player.button("Save"), 0);
    const address = player.page.url();
    await player.visit(address.replace("#", "#review/"));
    await player.sees("The review comes once the game is over.");
    await player.forget();
    await player.visit(address);
    await player.fire("A1", "A2", "A3", "C1", "C2");
    await player.sees("Fleet sunk in 5 shots.");
  },
);
