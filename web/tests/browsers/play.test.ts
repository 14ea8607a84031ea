// A game and the advisor in the browsers that the other tests do not use.

import { test } from "node:test";
import { pageOnDisk } from "../folded.ts";
import { pack } from "../links.ts";
import { Visitor } from "./visitor.ts";

const CELLS = [..."ABCDEF"].flatMap((row) =>
  Array.from({ length: 6 }, (_, col) => row + (col + 1)),
);
/** The end of the game, and not the loss of a ship. */
const OVER = /You (won|lost)(?! your| \d)/;
const LAYOUT = ["A1 A2 A3 A4", "C1 D1 E1", "C3 C4 C5", "A8 B8 C8", "H1 H2", "E5 F5", "H7 H8"];

for (const browser of ["Firefox", "WebKit"] as const) {
  test(`${browser} plays a whole game, and keeps it`, async (t) => {
    const visitor = await Visitor.start(t, browser);
    await visitor.visit();
    await visitor.press("button", "Play Stage 1 · The Harbour");
    await visitor.sees(/\d+ hiding places/);
    let fired = 0;
    for (const cell of CELLS) {
      if ((await visitor.label("gridcell", cell)).includes("island")) continue;
      await visitor.press("gridcell", cell);
      await visitor.sees(new RegExp(`\\b${++fired} shots?\\b|${OVER.source}`));
      await visitor.settle();
      const [, outcome] = await visitor.sees(new RegExp(`${OVER.source}|$`));
      if (outcome) break;
    }
    await visitor.sees(OVER);
    await visitor.visit("#games");
    await visitor.sees(/Won|Lost/);
  });

  test(`${browser} plays from one file on a disk, and keeps the game`, async (t) => {
    const visitor = (await Visitor.start(t, browser)).at(await pageOnDisk(t));
    await visitor.visit();
    await visitor.press("button", "Play Stage 1 · The Harbour");
    const labels = await Promise.all(CELLS.map((cell) => visitor.label("gridcell", cell)));
    const water = CELLS.find((_, at) => !labels[at]?.includes("island")) ?? "";
    await visitor.press("gridcell", water);
    await visitor.sees(/\b1 shot\b/);
    await visitor.settle();
    await visitor.visit("#games");
    await visitor.sees(/Stage 1.*\b1 shot\b/s);
  });

  test(`${browser} opens the page again after leaving it in mid-save`, async (t) => {
    const visitor = await Visitor.start(t, browser);
    for (let visit = 0; visit < 8; visit++) {
      await visitor.visit();
      await visitor.sees(/Stage 1/);
      // Each of these starts a transaction, and they take turns.
      await visitor.run("for (let i = 0; i < 2000; i++) dispatchEvent(new Event('storage'))");
    }
  });

  test(`${browser} follows a whole game in the advisor`, async (t) => {
    const visitor = await Visitor.start(t, browser);
    await visitor.visit(`#open/${pack("rules sea8")}`);
    await visitor.sees(/382,820,608/);
    const ships = LAYOUT.map((ship) => ship.split(" "));
    const fired: string[] = [];
    const isSunk = (ship: string[]) => ship.every((cell) => fired.includes(cell));
    while (!ships.every(isSunk)) {
      const question = new RegExp(`answer at (?!(?:${fired.join("|")})\\?)(\\w+)`);
      const [, cell = ""] = await visitor.sees(question);
      fired.push(cell);
      const ship = ships.find((cells) => cells.includes(cell));
      await visitor.press("button", ship ? (isSunk(ship) ? "Sunk" : "Hit") : "Miss");
    }
    await visitor.sees(/The whole fleet is sunk/);
  });
}
