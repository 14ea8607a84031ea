import { deepEqual, equal, match, ok } from "node:assert/strict";
import { nativeReport } from "./native.ts";
import type { Player } from "./player.ts";
import { DESKTOP, PHONE, scenario } from "./scenario.ts";

const cellsOf = (squares: string[]) => squares.map((square) => square.split(",")[0]);

async function shipCells(player: Player, name: string): Promise<string> {
  return cellsOf((await player.squares()).filter((square) => square.includes(name))).join(" ");
}

async function centre(player: Player, cell: string): Promise<{ x: number; y: number }> {
  const box = await player.square(cell).boundingBox();
  ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

scenario("a whole game ends with a fleet that fits, and a review", async ({ player }) => {
  await player.visit();
  await player.sees(/secretly moves its ships/);
  await player.start();
  await player.sees("30,093,975,536");
  deepEqual(await player.squares(".main-board [data-hull]"), []);
  await player.playOut();
  await player.sees(/You (won|lost).* with help/);
  await player.hears(/fits every answer/);

  const squares = await player.squares();
  equal(squares.filter((square) => /Carrier|Battleship|Subm|Destr|Patrol/.test(square)).length, 17);
  const log = await player.download("Shot log");
  for (const line of log.trim().split("\n").slice(1)) {
    const [cell, answer] = line.split(" ");
    const hull = await player.square(cell ?? "").getAttribute("data-hull");
    equal(hull === null, answer === "miss", line);
  }

  const native = nativeReport("review", log);
  await player.press("Review");
  await player.sees(`${Math.round(native.skill * 100)}%`);
  await player.press(/^The first: shot/);
  await player.sees(`Before shot ${native.forced[0]} of ${native.shots.length}`);
  await player.sees(/^Forced:/);
  await player.press("Previous shot");
  await player.hears(`Shot ${native.forced[0] - 1}, ${native.shots[native.forced[0] - 2].cell}`);
});

scenario("a lost game shows the ships that got away", async ({ player }) => {
  await player.choose({ changes: "size=1x9 fleet=1 turns=alternate", level: "Evil" });
  await player.press("Shuffle");
  await player.press("Start");
  // The evil defender holds out until the ninth cell, which this seed's shooter does not need.
  for (let col = 1; !(await player.isOver()); col++) {
    await player.fire(`A${col}`);
  }
  await player.sees(/You lost/);
  match((await player.squares(".main-board [data-hull]")).join(), /^A\d, Ship A$/);
});

scenario("solo has no return fire, and is scored against par", async ({ player }) => {
  await player.start({ level: "Solo", changes: "size=5x5 fleet=3,2" });
  await player.sees(/par \d+/);
  await player.playOut();
  await player.sees("That is level with par");
  equal(await player.page.getByRole("grid").count(), 1);
});

scenario("a repeated shot costs no turn, and help is marked", async ({ player }) => {
  await player.start();
  await player.fire("E5");
  await player.square("E5").click();
  await player.sees(/already/);
  await player.sees("1 shot");

  await player.press("Heat map");
  await player.sees("helped");
  await player.page.locator(".square[data-heat]").first().waitFor();
  equal((await player.squares(".square[data-heat]")).length, 99);
  await player.press("Undo");
  await player.sees("0 shots");
  deepEqual(await player.squares(".square:has(.mark)"), []);
});

scenario("debug shows the fleet dodging", async ({ player }) => {
  await player.start({ level: "Solo", debug: true });
  const [aim = ""] = cellsOf(await player.squares(".main-board [data-hull]"));
  await player.fire(aim);
  await player.hears(`${aim}: miss`);
  equal(await player.square(aim).getAttribute("data-hull"), null);
  equal((await player.squares(".main-board [data-hull]")).length, 17);
});

scenario("rules that cannot be played are refused with the reason", async ({ player }) => {
  await player.choose({ changes: "size=3x3" });
  await player.sees(/fleet cannot fit/);
});

scenario("ships are placed by tapping, and survive a reload", async ({ player }) => {
  await player.choose({});
  await player.square("A9").tap();
  await player.hears("Carrier at A6-A10");
  await player.square("A5").tap();
  await player.sees("The Battleship would overlap the Carrier at A6-A10.");
  await player.press("Rotate");
  await player.square("A5").tap();
  await player.hears("Battleship at A5-D5");

  await player.square("A7").tap();
  await player.square("A7").tap();
  await player.hears("Carrier at A6-E6");
  await player.page.reload();
  equal(await shipCells(player, "Carrier"), "A6 B6 C6 D6 E6");
  ok(await player.button("Start").isDisabled());
});

scenario("a finger drags a ship by the cell that it took hold of", async ({ player, context }) => {
  await player.choose({});
  await player.square("B2").tap();
  await player.hears("Carrier at B2-B6");
  const touch = await context.newCDPSession(player.page);
  for (const [type, cells] of [
    ["touchStart", ["B4"]],
    ["touchMove", ["D5"]],
    ["touchMove", ["G6"]],
    ["touchEnd", []],
  ] as const) {
    const touchPoints = await Promise.all(cells.map((cell) => centre(player, cell)));
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await player.hears("Carrier at G4-G8");
});

scenario(
  "a mouse drags a ship in from the dock",
  async ({ player }) => {
    await player.choose({});
    await player.button(/^Submarine/).dragTo(player.square("C3"));
    await player.hears("Submarine at C3-C5");
    await player.press("Shuffle");
    await player.hears("Patrol Boat at");
    const first = await player.squares();
    await player.press("Shuffle");
    await player.page.getByRole("log").getByText("Patrol Boat at").nth(1).waitFor();
    ok(String(await player.squares()) !== String(first));
  },
  DESKTOP,
);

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
    equal(await animations(), "ripple");
    await page.emulateMedia({ reducedMotion: "reduce" });
    equal(await animations(), "none");
    equal(await page.evaluate(() => document.getAnimations().length), 0);
  },
  { ...PHONE, reducedMotion: "no-preference" },
);
