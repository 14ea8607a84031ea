import { deepEqual, equal, match, ok } from "node:assert/strict";
import { nativeReport } from "./native.ts";
import type { Player } from "./player.ts";
import { scenario } from "./scenario.ts";

async function mark(player: Player, cell: string, answer: string): Promise<void> {
  await player.square(cell).tap();
  await player.press(answer);
  await player.hears(`${cell} ${answer.toLowerCase()}.`);
}

async function openAdvisor(player: Player, log: string): Promise<void> {
  await player.open(log);
  await player.press("Open in the advisor");
}

scenario("one tap a shot follows a game of Sea Battle to its end", async ({ player }) => {
  const fleet = ["A1 A2 A3 A4", "C1 D1 E1", "C3 C4 C5", "A8 B8 C8", "H1 H2", "E5 F5", "H7 H8"];
  const ships = fleet.map((ship) => ship.split(" "));
  await player.visit("#advisor");
  await player.page.getByLabel("Rules", { exact: true }).selectOption("sea8");
  await player.sees("382,820,608");

  const fired = new Set<string>();
  while (!ships.flat().every((cell) => fired.has(cell))) {
    const cell = (await player.sees(/^Shoot /)).slice("Shoot ".length);
    ok(!fired.has(cell));
    fired.add(cell);
    const ship = ships.find((cells) => cells.includes(cell));
    await player.press(ship ? (ship.every((part) => fired.has(part)) ? "Sunk" : "Hit") : "Miss");
    await player.square(cell).locator(".mark").waitFor();
  }
  await player.sees("The fleet is sunk");
  equal(await player.page.locator(".berth .sunk").count(), ships.length);
});

scenario("the advice is the native program's", async ({ player }) => {
  const log = "rules cubido\nE5 miss\nB2 hit\nG7 miss\n";
  const { best, layouts, probability } = nativeReport("advise", log);
  await openAdvisor(player, log);
  await player.sees(`Shoot ${best}`);
  await player.sees(BigInt(layouts).toLocaleString("en"));
  equal(await player.square("B3").innerText(), String(Math.round(probability[1][2] * 100)));
});

// WebAssembly has vector code of its own, which no Rust test runs. These reach both lane widths.
for (const log of ["B4 miss", "D5 hit", "rules size=26x26 fleet=2,2,2,2,1"]) {
  scenario(`the count is the native program's for ${log}`, async ({ player }) => {
    await openAdvisor(player, log);
    await player.sees(BigInt(nativeReport("advise", log).layouts).toLocaleString("en"));
  });
}

scenario("entries that conflict are highlighted, and any can be corrected", async ({ player }) => {
  await openAdvisor(player, "rules cubido");
  await mark(player, "B2", "Hit");
  await mark(player, "J9", "Miss");
  await mark(player, "C3", "Hit");
  await player.sees("These cannot all be true");
  deepEqual(await player.squares(".conflict"), ["B2, hit, in conflict", "C3, hit, in conflict"]);

  await mark(player, "B2", "Miss");
  await player.sees(/^Shoot /);
  deepEqual(await player.squares(".conflict"), []);

  await player.page.reload();
  await player.press("Undo");
  await player.press("change C3 from hit to miss");
  await player.sees(/^Shoot /);
  await player.press("J9 miss");
  await player.press("Clear J9");
  await player.hears("J9 cleared.");
  deepEqual(await player.squares(".square:has(.mark)"), ["B2, hit", "C3, miss"]);
});

scenario("a ship can be named, and a loaded log goes on in order", async ({ player }) => {
  await openAdvisor(player, "rules hasbro\nB2 hit P");
  await mark(player, "B3", "Sunk");
  await mark(player, "F5", "Hit");
  await player.press("Carrier");
  await player.hears("F5 hit, Carrier.");
  match(await player.download("Shot log"), /\nB2 hit P\nB3 sunk\nF5 hit C\n$/);
});

scenario("a slow count shows a labelled estimate first", async ({ player, context }) => {
  // Full counts are held back until the estimate has been seen and used, however fast they are.
  await context.addInitScript(`
    const post = Worker.prototype.postMessage;
    const released = new Promise((resolve) => (window.release = resolve));
    Worker.prototype.postMessage = async function (job) {
      if (job.request.includes('"full"')) await released;
      post.call(this, job);
    };`);
  await openAdvisor(player, "rules german\nB3 miss");
  await player.sees(/estimate ±.*counting/);
  await player.sees(/^Shoot /);
  await player.page.evaluate("release()");
  await player.sees("20,716,267,592,805");
});

scenario("letters can run along the top", async ({ player }) => {
  await player.visit("#advisor");
  await player.page.locator("summary").click();
  await player.page.getByLabel("Letters along the top").check();
  await player.square("A1").focus();
  await player.page.keyboard.press("ArrowRight");
  await player.page.keyboard.press("m");
  await player.hears("B1 miss.");
});
