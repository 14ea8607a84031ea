import { deepEqual, equal, ok } from "node:assert/strict";
import axe from "axe-core";
import { pack } from "./links.ts";
import { invite, join, ready, shoot, wasShotAt } from "./matches.ts";
import type { Player } from "./player.ts";
import { refereed } from "./refereed.ts";
import { DESKTOP, PHONE, scenario } from "./scenario.ts";
import { resize } from "./viewports.ts";
import { becomes, eventually } from "./waiting.ts";

async function audit(player: Player, screen: string): Promise<void> {
  const { page } = player;
  await player.rest();
  await page.evaluate(axe.source);
  // axe takes many steps, and misjudges whatever is redrawn between them.
  const { violations } = await eventually(async () => {
    const before = await page.content();
    const results = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
    equal(await page.content(), before, `${screen} keeps changing`);
    return results;
  });
  const found = violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0]?.html}`);
  deepEqual(found, []);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  equal(width, page.viewportSize()?.width, `${screen} scrolls sideways`);
}

async function auditEveryScreen(player: Player): Promise<void> {
  for (const [screen, text] of [
    ["", /^Puzzle \d+:/],
    ["levels", "Nightmare"],
    ["ladder", "The Open Sea"],
    ["more", "Licences"],
    ["friends", "One screen"],
    ["one-screen", "Head start"],
    ["puzzles", "Introduction 1"],
    ["puzzle/intro-1", "The ship dodges"],
  ] as const) {
    await player.visit(`#${screen}`);
    await player.sees(text);
    await audit(player, screen);
  }
  await player.playOut();
  await audit(player, "a grade");
  await player.choose({ rules: "russian" });
  await player.cell("B2").click();
  await player.hears(" at B2-");
  await audit(player, "placing");

  await player.start({ level: "Race", rules: "salvo", changes: "size=6x6 fleet=C5,S3,P2" });
  await player.takeHint();
  await player.press("Heat map");
  await player.press("Hint");
  await player.sees(/^Try /);
  await audit(player, "game");
  await player.playOut();
  await audit(player, "ending");
  await player.press("Replay");
  await player.press("Step");
  await player.sees("Turn 1 of");
  await audit(player, "replay");
  await player.press("Done");
  await player.follow("Review: Your shots");
  await player.sees("Cornering");
  await audit(player, "review");

  await player.visit("#games");
  await player.sees(/^(Won|Lost) · /);
  await audit(player, "games");
}

async function auditAdvice(player: Player): Promise<void> {
  await player.open("rules hasbro\nA1 miss\nE5 hit S\nE6 hit C\nE7 hit S");
  await player.sees("A position");
  await audit(player, "open");
  await player.press("Open in the advisor");
  await player.sees("conflicts with");
  await audit(player, "conflict");
  await player.cell("E7").click();
  await player.press("Miss");
  await player.sees(/^Shoot /);
  await player.cell("E6").click();
  await player.sees("Which ship at E6?");
  await audit(player, "advisor");
  await player.press("Customise");
  await player.button("Use these rules").waitFor();
  await audit(player, "custom rules");
  await player.visit(`#review/${pack("A1 miss\nE5 hit")}`);
  await player.sees("The costliest mistakes");
  await audit(player, "summary");
}

for (const [name, device, colorScheme] of [
  ["phone", PHONE, "dark"],
  ["desktop", DESKTOP, "light"],
] as const) {
  scenario(
    `axe finds nothing, and nothing scrolls sideways: ${name}, ${colorScheme}`,
    ({ player }) => auditEveryScreen(player),
    { ...device, colorScheme },
  );
  scenario(`nor in the advice: ${name}, ${colorScheme}`, ({ player }) => auditAdvice(player), {
    ...device,
    colorScheme,
  });
}

refereed("axe finds nothing in a match", async ({ ann, bo }) => {
  const link = await invite(ann);
  await audit(ann, "lobby");
  await bo.visit(link);
  await bo.button("Join").waitFor();
  await audit(bo, "invitation");
  await join(bo, link);
  await ready(ann, "A", "C");
  await ready(bo, "B", "E");
  await shoot(ann, "B1");
  await wasShotAt(bo, "B1");
  await audit(bo, "match");
  await bo.press("Resign");
  await ann.sees("Bo resigned");
  await audit(ann, "match's ending");
});

scenario("the largest board fits every width", async ({ player }) => {
  await player.start({ changes: "size=26x26 fleet=26,3,2" });
  await player.rest();
  for (const width of [360, 500, 704, 832, 1024, 1920]) {
    await resize(player.page, { width, height: 700 });
    equal(await player.page.evaluate(() => document.documentElement.scrollWidth), width);
  }
});

scenario("a ship lies on its cells in the last row of the largest board", async ({ player }) => {
  await player.choose({ changes: "size=26x26 fleet=3" });
  await player.cell("Z1").click();
  await player.hears("at Z1-Z3");
  await eventually(async () => {
    const cell = await player.cell("Z1").boundingBox();
    const ship = await player.page.locator(".berth").first().boundingBox();
    ok(cell && ship && Math.abs(cell.y - ship.y) < 2, JSON.stringify({ cell, ship }));
  });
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

    await player.visit("#levels");
    await player.page.getByRole("radio", { name: /^Evil/ }).press("Space");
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

    await player.sees("Choose a cell");
    await tabTo(/^A1/);
    await type("End", "ArrowRight", "PageDown", "ArrowUp", "ArrowLeft", "Enter");
    await player.hears("You: I9 miss.");
    await player.hears(/^Computer: \w+ (miss|hit)/);
    await becomes(focused, "I9, miss, latest shot");
    await type("Home", " ");
    await player.hears("You: I1 miss.");
  },
  DESKTOP,
);
