import { deepEqual, equal, ok } from "node:assert/strict";
import type { Locator } from "playwright-core";
import { nativeReport } from "./native.ts";
import { centreOf, type Player } from "./player.ts";
import { DESKTOP, PHONE, scenario } from "./scenario.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

/** Puts a finger down on the first place, and lifts it at the last. It never scrolls to one. */
async function touch({ page }: Player, ...places: Locator[]): Promise<void> {
  const [first, ...rest] = await Promise.all(places.map(centreOf));
  ok(first && first.y < (page.viewportSize()?.height ?? 0), `${places[0]} is out of view`);
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
  for (const point of rest) {
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await screen.detach();
}

async function paintOn(player: Player, rules: string): Promise<void> {
  await player.advise(rules);
  await player.press("Copy a board");
  await player.sees("Pick a mark");
}

scenario(
  "thirty scattered marks take at most 35 touches, and nothing nags meanwhile",
  async ({ player }) => {
    const marks = {
      Sunk: "B2 B3 B4 H8 I8",
      Hit: "E5 E6",
      Miss: "A1 A6 A9 B7 C1 C6 C9 D3 D8 D10 E1 E4 F2 F9 G4 G6 G10 H1 H5 I3 J1 J6 J10",
    };
    await player.advise("hasbro");
    await player.sees(/^Shoot /);
    await player.page.evaluate(`{
      window.touches = 0;
      addEventListener("touchstart", () => window.touches++, { capture: true });
      new MutationObserver(() => (window.nagged ||= !!document.querySelector(".warning, .conflict")))
        .observe(document.body, { subtree: true, childList: true, attributes: true });
    }`);
    await touch(player, player.button("Copy a board"));
    await player.sees("Pick a mark");
    let log = "rules hasbro\n";
    for (const [mark, cells] of Object.entries(marks)) {
      await touch(player, player.button(mark));
      await player.page.getByRole("button", { name: mark, exact: true, pressed: true }).waitFor();
      for (const cell of cells.split(" ")) {
        await touch(player, player.cell(cell));
        log += `mark ${cell} ${mark}\n`;
      }
    }
    await touch(player, player.button("Finish"));
    const { best, layouts } = nativeReport("advise", log);
    await player.sees(`What was the answer at ${best}?`);
    await player.sees(BigInt(layouts).toLocaleString("en"));
    await player.counts(".entry", 30);
    deepEqual(await player.page.evaluate("[touches, nagged]"), [35, false]);

    await touch(player, player.button("Miss"));
    await player.sees(`Last: ${best} miss`);
  },
  SMALL_PHONE,
);

scenario(
  "a finger drags along a ship to sink it, and over water to mark it",
  async ({ player }) => {
    const drag = (...cells: string[]) => touch(player, ...cells.map((cell) => player.cell(cell)));
    await paintOn(player, "sea8");
    await drag("H1", "H4", "F4");
    await player.hasCells(".miss", "F4 G4 H1 H2 H3 H4");
    await player.press("Sunk");
    await drag("D7", "C7", "B8");
    await player.hasCells(".sunk[data-ship]", "B7 C7 D7");
    await player.counts(".fleet .hull.sunk", 1);
    equal(await player.page.evaluate("scrollY"), 0);

    await player.press("Erase");
    await drag("H1", "H2");
    await player.hasCells(".miss", "F4 G4 H3 H4");
    await player.press("Undo");
    await player.hasCells(".miss", 6);
    await player.page.reload();
    await player.press("Finish");
    await player.sees(/^Shoot /);
    await player.counts(".entry", 9);
  },
);

scenario(
  "a mouse and a keyboard paint too",
  async ({ player }) => {
    const { keyboard } = player.page;
    await paintOn(player, "classic");
    await player.cell("A1").dragTo(player.cell("A3"));
    await player.hasCells(".miss", "A1 A2 A3");

    await player.cell("C1").focus();
    await keyboard.press("s");
    await keyboard.down("Shift");
    for (const key of ["ArrowRight", "ArrowRight", "ArrowRight"]) await keyboard.press(key);
    await keyboard.up("Shift");
    await player.hasCells(".sunk[data-ship]", "C1 C2 C3 C4");
    for (const key of ["h", "ArrowDown", "Enter", "PageUp", "ArrowLeft", "Delete"]) {
      await keyboard.press(key);
    }
    await player.hasCells(".hit", "D4");
    await player.hasCells(".miss", "A1 A2");
  },
  DESKTOP,
);
