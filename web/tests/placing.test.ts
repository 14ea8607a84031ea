import { notDeepEqual } from "node:assert/strict";
import { centreOf } from "./player.ts";
import { DESKTOP, scenario } from "./scenario.ts";
import { becomes } from "./waiting.ts";

scenario("ships are placed by tapping, and survive a reload", async ({ player }) => {
  await player.choose({});
  await player.cell("A9").tap();
  await player.hears("Carrier at A6-A10");
  await player.cell("A5").tap();
  await player.sees("The Battleship would overlap the Carrier at A6-A10.");
  await player.press("Rotate");
  await player.hears("The next ship is vertical.");
  await player.cell("A5").tap();
  await player.hears("Battleship at A5-D5");

  await player.cell("A7").tap();
  await player.hears("Carrier selected.");
  await player.cell("A7").tap();
  await player.hears("Carrier at A6-E6");
  await becomes(() => player.page.locator(".berth").count(), 2, "a turned ship leaves a copy");
  await player.page.reload();
  await player.hasCells("[aria-label*=Carrier]", "A6 B6 C6 D6 E6");
  await player.press("Start");
  await player.sees("3 ships still to place.");
});

scenario("a second tap in the dock turns a ship, placed or not", async ({ player }) => {
  await player.choose({});
  await player.press(/^Submarine/);
  await player.press(/^Submarine/);
  await player.cell("C3").tap();
  await player.hears("Submarine at C3-E3");
  await player.press(/^Submarine/);
  await player.press(/^Submarine/);
  await player.hears("Submarine at C3-C5");
  await player.press("Undo");
  await player.button("Submarine, length 3, C3-E3").waitFor();
});

scenario("Shuffle after a reload gives a new layout", async ({ player }) => {
  await player.choose({});
  await player.shuffle();
  const first = await player.cellsThat("[data-ship]");
  await player.page.reload();
  await player.hasCells("[data-ship]", first.join(" "));
  await player.shuffle();
  notDeepEqual(await player.cellsThat("[data-ship]"), first);
});

scenario("a finger drags a ship by the cell that it took hold of", async ({ player, context }) => {
  await player.choose({});
  await player.cell("B2").tap();
  await player.hears("Carrier at B2-B6");
  const touch = await context.newCDPSession(player.page);
  const path = await Promise.all(["B4", "D5", "G6"].map((cell) => centreOf(player.cell(cell))));
  const send = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: typeof path) =>
    touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  // All at once, since a finger that lingers makes a long press.
  await Promise.all([
    ...path.map((point, index) => send(index === 0 ? "touchStart" : "touchMove", point)),
    send("touchEnd"),
  ]);
  await player.hears("Carrier at G4-G8");
});

scenario(
  "a mouse drags a ship in from the dock",
  async ({ player }) => {
    await player.choose({});
    await player.button(/^Submarine/).dragTo(player.cell("C3"));
    await player.hears("Submarine at C3-C5");
  },
  DESKTOP,
);
