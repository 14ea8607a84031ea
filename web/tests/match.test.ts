// Matches between two browsers, against the real server and without HTTPS.

import { deepEqual, equal, match, notEqual } from "node:assert/strict";
import { fixture } from "./fixtures.ts";
import { begin, hasTurn, invite, join, ready, SMALL, shoot, wasShotAt } from "./matches.ts";
import type { Player } from "./player.ts";
import { refereed } from "./refereed.ts";
import { scenario } from "./scenario.ts";

const MARKUP = "<img src=x>Bo";

refereed("two browsers play a whole match, review it and start another", async ({ ann, bo }) => {
  const link = await invite(ann);
  match(link, /^http:\/\/battleship\.test:\d+\/#join\//);
  await ann.press("Place my fleet meanwhile");
  await ready(ann, "B", "D");
  await ann.press("Change my fleet");
  await ann.hasCells("[data-ship]", "B1 B2 B3 D1 D2");
  for (const left of [3, 0]) {
    await ann.press("Undo");
    await ann.hasCells("[data-ship]", left);
  }
  await ready(ann, "A", "C");

  await bo.visit(link);
  await bo.sees("Ann invites you to a match.");
  await join(bo, link, MARKUP);
  await ann.sees(`Waiting for ${MARKUP} to place a fleet.`);
  await ready(bo, "B", "E");
  await bo.settle();
  await bo.cell("A1").click();
  await bo.hears("Waiting for Ann to fire.");

  const replies = ["A1", "D1", "D2", "D3"];
  for (const [turn, cell] of ["B1", "B2", "B3", "E1"].entries()) {
    await bo.hasCells("[data-ship]", 0);
    await shoot(ann, cell);
    await shoot(bo, replies[turn] ?? "");
  }
  await wasShotAt(ann, ...replies);
  await shoot(ann, "E2");
  await ann.sees("You won in 5 shots.");
  await bo.sees("Ann won in 5 shots.");
  await bo.hasCells("[data-ship]", "A1 A2 A3 C1 C2");
  equal(await ann.page.locator("main img").count(), 0);

  for (const [side, shots] of [
    ["Your", 4],
    ["Ann's", 5],
  ] as const) {
    await bo.follow(`Review: ${side} shots`);
    await bo.sees(new RegExp(`^${shots} shots, `));
    await bo.page.goBack();
  }

  await bo.press("Rematch");
  await ann.press("Accept the rematch");
  await ann.sees("You lead 1–0.");
  await ann.hasCells("[data-ship]", 0);
  await ready(ann, "E", "A");
  await ready(bo, "A", "E");
  await shoot(bo, "C3");
  await wasShotAt(ann, "C3");
  await ann.press("Resign");
  await bo.sees("Ann resigned, so you won.");
  for (const player of [ann, bo]) await player.sees("The score is 1–1.");
});

refereed(
  "a review outlasts the start of a rematch, and can be opened again",
  async ({ ann, bo }) => {
    await begin(ann, bo);
    await shoot(ann, "B1");
    await wasShotAt(bo, "B1");
    await bo.press("Resign");
    await ann.press("Rematch");
    await ann.follow("Review: Your shots");
    await bo.press("Accept the rematch");
    await bo.sees("Place your fleet");
    await ann.page.reload();
    await ann.sees(/^1 shot, 1 hit/);
    await ann.page.goBack();
    await ann.sees("Place your fleet");
    await ann.page.getByText("More about this match").click();
    await ann.press("Review the last game");
    await ann.sees(/^1 shot, 1 hit/);
  },
);

refereed("a fleet that is being changed as the game begins takes no shot", async ({ ann, bo }) => {
  await join(bo, await invite(ann));
  await ready(ann, "A", "C");
  await ann.press("Change my fleet");
  await ann.page.goBack();
  await ann.press("Change my fleet");
  await ready(bo, "B", "E");
  await ann.sees("Bo is ready, so you play with the fleet that you sent.");
  await ann.counts(".main-board", 0);
  await ann.press("Play");
  await shoot(ann, "B1");
  await wasShotAt(bo, "B1");
});

refereed("to delete a match that is under way is to resign it", async ({ ann, bo }) => {
  await begin(ann, bo);
  await bo.visit("#games");
  await bo.press(/^Delete Match with Ann/);
  await bo.counts(".games li", 0);
  await ann.sees("Bo resigned, so you won.");
});

refereed("a volley is marked, changed and fired", async ({ ann, bo }) => {
  await begin(ann, bo, `salvo ${SMALL}`);
  for (const cell of ["B1", "A5", "A5", "D4"]) await ann.cell(cell).click();
  await ann.sees("The volley is ready.");
  await ann.cell("C3").click();
  await ann.hears("The volley is full.");
  await ann.press("Fire");
  await wasShotAt(bo, "B1", "D4");
  await bo.sees(/^Mark 2/);
});

/** Fires at open cells in reading order, and returns how many it took. */
async function sweep(player: Player): Promise<number> {
  let shots = 0;
  await hasTurn(player);
  while (!/Sunk in|duel, with|A draw/.test(await player.page.locator("main").innerText())) {
    await player.fire((await player.cellsThat(".open"))[0] ?? "");
    shots++;
  }
  return shots;
}

refereed("a duel hides each side's shots until the end", async ({ ann, bo }) => {
  await join(bo, await invite(ann, SMALL, "Duel"));
  // Custom rules were chosen last, and a duel takes only a preset.
  await ann.sees("Duel with Bo · Classic");
  await Promise.all([ann.settle(), bo.settle()]);
  const islands = await ann.cellsThat(".island");
  notEqual(islands.length, 0);
  deepEqual(await bo.cellsThat(".island"), islands);

  const shots = await sweep(ann);
  await ann.sees(`Sunk in ${shots} shots. Waiting for Bo to finish.`);
  await bo.sees("Ann has finished.");
  await bo.counts(".cell:is(.miss, .hit, .sunk)", 0);

  // The same shots meet the same answers, so luck has no part.
  equal(await sweep(bo), shots);
  for (const player of [ann, bo]) await player.sees(`A draw: you both took ${shots} shots.`);
  await bo.counts(".own .cell:is(.miss, .hit, .sunk)", shots);
  await bo.press("Replay: Ann's shots");
  await bo.sees(`Turn 0 of ${shots}`);
  await bo.press("Done");
  await bo.button("Rematch").waitFor();
});

refereed("a player who comes back is shown the turn and what was missed", async ({ ann, bo }) => {
  await begin(ann, bo);
  await bo.visit("licences.txt");
  await shoot(ann, "B2");
  await ann.visit("#games");
  await ann.sees(/Waiting for Bo to fire/);
  await ann.goHome();
  await ann.counts(".your-turn", 0);

  await bo.goHome();
  await bo.follow(/^Match with Ann.*Your turn/);
  await bo.hears(/Ann.*B2 hit/);
  await bo.counts('.own .last[data-cell="B2"]', 1);
  await shoot(bo, "E5");
  await ann.page.evaluate("dispatchEvent(new Event('visibilitychange'))");
  await ann.follow(/^Match with Bo.*Your turn/);
  await wasShotAt(ann, "E5");

  await bo.visit("licences.txt");
  await ann.press("Resign");
  await ann.sees("You resigned.");
  await bo.goHome();
  await bo.follow(/^Match with Ann.*Ann resigned/);
  await bo.follow("Review: Ann's shots");
  await bo.sees(/^1 shot, 1 hit/);
  await bo.goHome();
  await bo.counts(".your-turn", 0);
});

refereed("an invitation seats one friend, once", async ({ ann, bo, newDevice }) => {
  const link = await invite(ann);
  await ann.visit(link);
  await ann.hears("That is your own invitation");
  equal(await ann.page.getByLabel("The link").inputValue(), link);

  const late = await newDevice();
  await late.visit(link);
  await late.button("Join").waitFor();
  await join(bo, `${link}).`);
  await bo.sees("Place your fleet");
  await late.press("Join");
  await late.sees("This invitation no longer works");
  await late.page.reload();
  await late.sees("This invitation no longer works");
  await late.visit(link.replace(/\/\w+$/, ""));
  await late.sees("cut short");
  await late.visit(bo.page.url());
  await late.sees("This browser has no seat");
  await late.visit("#games");
  await late.sees("There are none");

  await bo.visit(link);
  await bo.sees("Place your fleet");
});

refereed("a match that is called off takes no one", async ({ ann, bo }) => {
  const link = await invite(ann);
  await ann.page.getByText("More about this match").click();
  await ann.press("Call it off");
  await ann.sees("You called the match off.");
  await bo.visit(link);
  await bo.sees("This invitation no longer works");
});

async function moveSeat(from: Player, to: Player): Promise<void> {
  await from.press("Change device");
  const link = await from.page.getByLabel("The link").inputValue();
  // A phone may reload the page while its link is being sent.
  await from.page.reload();
  equal(await from.page.getByLabel("The link").inputValue(), link);
  await to.visit("#open");
  await to.page.getByRole("textbox").fill(link);
  await to.press("Move it here");
  await from.sees("now on your other device");
  await from.page.reload();
  await from.sees("now on your other device");
}

refereed("a seat moves to another device, and back", async ({ ann, bo, newDevice }) => {
  await begin(ann, bo);
  const tablet = await newDevice();
  await moveSeat(ann, tablet);
  await shoot(tablet, "B1");
  await shoot(bo, "A1");
  await moveSeat(tablet, ann);
  await shoot(ann, "B2");
  await wasShotAt(bo, "B1", "B2");
  await ann.visit("#games");
  await ann.counts(".games li", 1);
});

refereed("a backup holds a seat, and restores it once", async ({ ann, bo, newDevice }) => {
  await begin(ann, bo);
  const backup = await ann.backUp();
  const other = await newDevice();
  await other.restore(backup);
  await other.follow(/^Match with Bo/);
  await shoot(other, "B1");
  await wasShotAt(bo, "B1");
  await other.restore(backup);
  await other.hears("All of that backup is here already.");
  await other.counts(".games li", 1);
});

scenario("a file host offers no match, and keeps a stored seat", async ({ player, context }) => {
  const calls: string[] = [];
  context.on("request", (sent) => sent.url().includes("/api") && calls.push(sent.url()));
  await player.visit("#friends");
  await player.sees("One screen");
  deepEqual(await player.page.locator(".door strong").allInnerTexts(), [
    "One screen",
    "Sink my fleet",
  ]);

  const text = fixture("page/seat-1.json").trim();
  const id = `seat/${JSON.parse(text).name}`;
  const records = [{ id, text, changed: 1, fromLink: false }];
  await player.restore(JSON.stringify({ backup: "evil-battleship", format: 1, records }));
  await player.follow(/^Match with Bo · Classic/);
  await player.sees("need a server");
  await player.goHome();
  await player.counts(".your-turn", 0);
  deepEqual(JSON.parse(await player.backUp()).records, records);
  deepEqual(calls, []);
});

scenario("a seat that cannot be read is named, and left as it is", async ({ player }) => {
  const sound = JSON.parse(fixture("page/seat-1.json"));
  const texts = [{ ...sound, seat: 2 }, { ...sound, match: "../x" }, { ...sound, volley: 5 }, null];
  const records = texts.map((seat, index) => ({
    id: `seat/s${index}`,
    text: JSON.stringify(seat),
    changed: 1,
    fromLink: false,
  }));
  await player.restore(JSON.stringify({ backup: "evil-battleship", format: 1, records }));
  await player.counts(player.page.getByText("stored by a newer version"), 1);
  await player.counts(player.page.getByText("This seat is damaged."), 3);
  equal(JSON.parse(await player.backUp()).records.length, 4);
});
