// A match loses and repeats nothing, whatever befalls the connection.

import { deepEqual, equal } from "node:assert/strict";
import { begin, hasTurn, invite, join, SMALL, shoot, wasShotAt } from "./matches.ts";
import { Player } from "./player.ts";
import { refereed, type Server } from "./refereed.ts";
import { becomes } from "./waiting.ts";

/** The server carries out each such call, and the page never hears, until this is undone. */
async function loseReplies({ page }: Player, { port }: Server, call: string) {
  const lost = { count: 0, undo: () => page.unrouteAll({ behavior: "ignoreErrors" }) };
  await page.route(new RegExp(`/api/.*/${call}`), async (route) => {
    const { pathname } = new URL(route.request().url());
    await route.fetch({ url: `http://127.0.0.1:${port}${pathname}` });
    await route.abort();
    lost.count++;
  });
  return lost;
}

refereed("a shot fired with no connection outlasts a reload", async ({ ann, bo }) => {
  await begin(ann, bo);
  await ann.page.route(/\/api\//, (route) => route.abort());
  await ann.cell("B1").click();
  await ann.sees("Your shot is kept");
  await ann.cell("D4").click();
  await ann.hears("Your last shot has not reached the server yet.");
  await ann.page.reload();
  await ann.sees("The server cannot be reached.");
  await ann.page.unrouteAll();
  await wasShotAt(bo, "B1");
  await ann.hasCells(":is(.miss, .hit)", "B1");
});

refereed("a shot whose answer is lost is fired once", async ({ ann, bo, server }) => {
  await begin(ann, bo);
  const lost = await loseReplies(ann, server, "shots");
  await ann.cell("B1").click();
  await shoot(bo, "E5");
  // It is Ann's turn again as the same shot arrives once more.
  const before = lost.count;
  await becomes(async () => lost.count > before, true);
  await lost.undo();
  await wasShotAt(ann, "E5");
  await shoot(ann, "B2");
  await wasShotAt(bo, "B1", "B2");
});

refereed("a join whose answer is lost still gets the seat", async ({ ann, bo, server }) => {
  const lost = await loseReplies(bo, server, "join");
  await join(bo, await invite(ann));
  await bo.hears("The server cannot be reached.");
  await ann.sees("Match with Bo");
  await lost.undo();
  await bo.page.reload();
  await bo.sees("Place your fleet");
});

refereed("play goes on after the server is killed", async ({ ann, bo, server }) => {
  await begin(ann, bo);
  await shoot(ann, "B1");
  await hasTurn(bo);
  await server.kill();
  await ann.sees("The server cannot be reached. Trying again");
  await bo.cell("A1").click();
  await bo.sees("Your shot is kept");
  await server.start();
  await wasShotAt(ann, "A1");
  await shoot(ann, "B2");
  await wasShotAt(bo, "B1", "B2");
});

/** Keeps shots from the server until they are released, and lists them. */
async function holdShots({ page }: Player) {
  const sent: unknown[] = [];
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/\/shots/, async (route) => {
    sent.push(route.request().postDataJSON().cells);
    await released;
    await route.continue();
  });
  return { sent, release };
}

refereed("quick taps are all fired, for as long as the turn lasts", async ({ ann, bo }) => {
  await begin(ann, bo, `${SMALL} turns=again`);
  const { sent, release } = await holdShots(ann);
  for (const cell of ["B1", "B2", "B1", "D4", "B3"]) await ann.cell(cell).click();
  release();
  await shoot(bo, "E5");
  await hasTurn(ann);
  await ann.settle();
  deepEqual(sent, [["B1"], ["B2"], ["D4"]]);
});

refereed("taps during a slow answer fire one shot in a turn", async ({ ann, bo }) => {
  await begin(ann, bo);
  const { sent, release } = await holdShots(ann);
  for (const cell of ["A5", "A5", "C3"]) await ann.cell(cell).click();
  release();
  await shoot(bo, "E5");
  await shoot(ann, "B1");
  await wasShotAt(bo, "A5", "B1");
  deepEqual(sent, [["A5"], ["B1"]]);
});

refereed("eight tabs follow a match, and leave connections free", async ({ ann, bo }) => {
  await begin(ann, bo);
  const context = ann.page.context();
  const held = new Set<unknown>();
  context.on("request", (sent) => sent.url().includes("after=") && held.add(sent));
  context.on("requestfinished", (sent) => held.delete(sent));
  context.on("requestfailed", (sent) => held.delete(sent));
  const tabs = [ann];
  while (tabs.length < 8) {
    const tab = new Player(await context.newPage(), ann.url);
    await tab.visit(ann.page.url());
    await tab.settle();
    tabs.push(tab);
  }
  await becomes(async () => held.size, 3);
  await shoot(ann, "B1");
  await shoot(bo, "E5");
  for (const tab of tabs) await wasShotAt(tab, "E5");
});

refereed("the offline worker leaves the server's calls alone", async ({ newDevice }) => {
  const player = await newDevice("127.0.0.1");
  await player.visit();
  await becomes(() => player.page.evaluate("navigator.serviceWorker.controller !== null"), true);
  const created = player.page.waitForResponse(/\/api\/matches$/);
  const viewed = player.page.waitForResponse(/\?screen$/);
  await invite(player);
  for (const response of [created, viewed]) equal((await response).fromServiceWorker(), false);
  await player.sees("This address works only on this computer.");
});
