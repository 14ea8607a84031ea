import { deepEqual, equal, match, ok } from "node:assert/strict";
import axe from "axe-core";
import type { Player } from "./player.ts";
import { DESKTOP, PHONE, scenario } from "./scenario.ts";

async function audit({ page }: Player, screen: string): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ resultTypes: ['violations'] })",
  );
  const found = violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0]?.html}`);
  deepEqual(found, []);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  equal(width, page.viewportSize()?.width, `${screen} scrolls sideways`);
}

async function auditEveryScreen(player: Player): Promise<void> {
  await player.choose({ rules: "russian" });
  await player.square("B2").click();
  await audit(player, "placing");

  await player.start({ changes: "size=6x6 fleet=C5,S3,P2" });
  await player.fire("C3");
  await player.press("Heat map");
  await player.press("Hint");
  await player.sees(/^Try /);
  await audit(player, "game");
  await player.playOut();
  await audit(player, "ending");
  await player.press("Review");
  // The game's board stays for a moment, and has the same squares.
  await player.sees(/^Before shot 1 of /);
  await player.square("A1").waitFor();
  await audit(player, "review");

  await player.open("rules cubido\nB2 hit\nC3 hit\nJ1 miss");
  await player.sees("A position");
  await audit(player, "open");
  await player.press("Open in the advisor");
  await player.sees("cannot all be true");
  await audit(player, "conflict");
  await player.press(/^change C3/);
  await player.sees(/^Shoot /);
  await audit(player, "advisor");

  await player.visit();
  await player.sees(/^(Won|Lost)$/);
  await player.page.getByText("More options").click();
  await audit(player, "home");
}

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  for (const colorScheme of ["light", "dark"] as const) {
    scenario(
      `axe finds nothing, and nothing scrolls sideways: ${name}, ${colorScheme}`,
      ({ player }) => auditEveryScreen(player),
      { ...device, colorScheme },
    );
  }
}

scenario("the largest board fits every width", async ({ player }) => {
  await player.start({ changes: "size=26x26 fleet=26,3,2" });
  for (const width of [360, 500, 704, 832, 1024, 1920]) {
    await player.page.setViewportSize({ width, height: 700 });
    equal(await player.page.evaluate(() => document.documentElement.scrollWidth), width);
  }
});

scenario("a ship lies on its squares in the last row of the largest board", async ({ player }) => {
  await player.choose({ changes: "size=26x26 fleet=3" });
  await player.square("Z1").click();
  await player.hears("at Z1-Z3");
  const square = await player.square("Z1").boundingBox();
  const ship = await player.page.locator(".berth").first().boundingBox();
  ok(square && ship && Math.abs(square.y - ship.y) < 2, JSON.stringify({ square, ship }));
});

scenario("the chosen theme outlasts a reload", async ({ player }) => {
  await player.visit();
  await player.press("Use the dark theme");
  await player.page.reload();
  await player.button("Use the light theme").waitFor();
  equal(await player.page.locator("html").getAttribute("data-theme"), "dark");
});

scenario(
  "a game is played by keyboard alone, and a screen reader hears each result",
  async ({ player }) => {
    const { page } = player;
    const focused = () => page.locator(":focus").evaluate((it) => it.ariaLabel ?? it.textContent);
    async function type(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key);
    }
    async function tabTo(name: RegExp) {
      for (let stops = 0; stops === 0 || !name.test((await focused()) ?? ""); stops++) {
        ok(stops < 20, `Tab never reaches ${name}`);
        await type("Tab");
      }
    }

    await player.visit();
    await player.sees("It cheats");
    await tabTo(/^Play$/);
    await type("Enter");
    await player.sees("Place your fleet");
    await tabTo(/^A1/);
    await type("ArrowRight", "r", "Enter");
    await player.hears("Carrier at A2-E2. Next: Battleship.");
    await tabTo(/^Shuffle$/);
    await type("Enter");
    await player.hears("Patrol Boat at");
    await tabTo(/^Start$/);
    await type("Enter");

    await player.sees("Choose a square");
    await tabTo(/^A1/);
    await type("End", "ArrowRight", "PageDown", "ArrowUp", "ArrowLeft", "Enter");
    match((await player.hears("I9")) ?? "", /^You fired at I9: miss\. The computer fired at \w+: /);
    equal(await focused(), "I9, miss, latest shot");
    await type("Home", " ");
    await player.hears("You fired at I1: miss.");
  },
  DESKTOP,
);
