import { deepEqual, equal, match, ok } from "node:assert/strict";
import { pack } from "./links.ts";
import { holdEngine } from "./mishaps.ts";
import { nativeReport } from "./native.ts";
import type { Player } from "./player.ts";
import { DESKTOP, scenario } from "./scenario.ts";
import { forEachSmallPhone, isInView } from "./viewports.ts";
import { becomes } from "./waiting.ts";

async function load(player: Player, log: string): Promise<void> {
  await player.visit(`#open/${pack(log)}`);
  await player.page.locator(".advisor").waitFor();
  await player.dismiss();
}

/** Answers for a cell that may not be the suggested one. */
async function enter(player: Player, cell: string, answer: string): Promise<void> {
  await player.cell(cell).click();
  await player.sees("Tap it again");
  await player.press(answer);
  await player.page.getByText("Tap it again").waitFor({ state: "detached" });
}

/** Waits until the list shows these entries, oldest first. */
function lists({ page }: Player, ...entries: string[]): Promise<void> {
  return becomes(() => page.locator(".entry").allTextContents(), entries.reverse());
}

function cellSays({ page }: Player, words: string): Promise<void> {
  return page.getByRole("gridcell", { name: new RegExp(`^${words}`) }).waitFor();
}

async function suggestion(player: Player): Promise<string> {
  return (await player.sees(/^What was the answer at /)).replace(/.* |\?/g, "");
}

const TOUCHING = {
  Carrier: "D3 D4 D5 D6 D7",
  Battleship: "E4 E5 E6 E7",
  Submarine: "F5 G5 H5",
  Destroyer: "F6 G6 H6",
  "Patrol Boat": "E8 F8",
};

for (const rules of ["classic", "hasbro"]) {
  scenario(
    `a whole game of touching ships has the odds of advise: ${rules}`,
    async ({ player }) => {
      const ships = Object.entries(TOUCHING).map(([name, cells]) => ({
        name,
        afloat: new Set(cells.split(" ")),
      }));
      let log = `rules ${rules}\n`;
      await load(player, log);
      while (ships.some(({ afloat }) => afloat.size > 0)) {
        const { best, layouts, probability } = nativeReport("advise", log);
        await player.sees(new RegExp(`^${BigInt(layouts).toLocaleString("en")} layouts?$`));
        equal(await suggestion(player), best);
        const shown = await player.page
          .locator("[data-heat]")
          .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ""));
        ok(shown.length > 0);
        const percentOf = (label = "") => Number(/([\d.]+)%/.exec(label)?.[1]);
        const suggested = percentOf(shown.find((label) => label.includes("suggested")));
        if (shown.some((label) => percentOf(label) > suggested + 1))
          await player.sees(/, but this shot /);
        for (const label of shown) {
          const [, row = "", col] = /^(\w)(\d+),/.exec(label) ?? [];
          const native = 100 * probability[row.charCodeAt(0) - 65][Number(col) - 1];
          ok(Math.abs(percentOf(label) - native) <= 0.1, `${label} is ${native} after ${log}`);
        }

        const ship = ships.find(({ afloat }) => afloat.delete(best));
        const answer = ship ? (ship.afloat.size > 0 ? "Hit" : "Sunk") : "Miss";
        await player.press(answer);
        await player.sees(new RegExp(`^Last: ${best} `));
        const isAsked = (await player.page.locator(".advisor").innerText()).includes(
          `Which ship at ${best}?`,
        );
        const name = ship && isAsked ? ship.name : "";
        if (name) await player.press(name);
        await player.sees(new RegExp(`^Last: ${best} .*${name}$`));
        log += `${best} ${answer} ${name.charAt(0)}\n`;
      }
      await player.sees("The whole fleet is sunk.");
    },
  );
}

// WebAssembly has vector code of its own, which no Rust test runs. These reach both lane widths.
scenario("the count is the native program's", async ({ player }) => {
  for (const log of ["B4 miss", "D5 hit", "rules size=26x26 fleet=2,2,2,2,1"]) {
    await load(player, log);
    await player.sees(BigInt(nativeReport("advise", log).layouts).toLocaleString("en"));
  }
});

scenario("answers keep their order, unless a board is being copied", async ({ player }) => {
  await player.advise();
  await enter(player, "E5", "Hit");
  await enter(player, "E6", "Sunk");
  await enter(player, "E4", "Hit");
  await player.sees("20,091,740");
  await cellSays(player, "D4, not shot, 6[67]");

  await player.press("Start over");
  await player.press("Copy a game under way");
  await player.press("Sunk");
  await player.cell("E6").click();
  await player.press("Hit");
  for (const cell of ["E5", "E4"]) await player.cell(cell).click();
  await player.press("Finish");
  await player.sees("356,049,782");
  await player.sees(/^Shoot /);
});

scenario("a correction keeps its place and its ship's name", async ({ player }) => {
  await load(player, "rules hasbro\nA1 miss\nG8 hit C");
  await enter(player, "G8", "Hit");
  await enter(player, "A1", "Hit");
  await player.sees("Which ship at A1?");
  await player.press("Submarine");
  await player.button("A1 hit the Submarine").waitFor();
  match(await player.download("Shot list"), /\nA1 hit S\nG8 hit C\n$/);

  await player.press("A1 hit the Submarine");
  await player.press("Remove this entry");
  await cellSays(player, "A1, not shot");
  await lists(player, "G8 hit the Carrier");
});

scenario(
  "keys answer the question that is shown, and the cursor follows it",
  async ({ player }) => {
    const { keyboard } = player.page;
    await player.advise();
    await player.cell("C2").click();
    for (const key of ["ArrowRight", "h"]) await keyboard.press(key);
    await player.sees("Last: C3 hit");
    const next = await suggestion(player);
    await becomes(() => player.page.locator(":focus").getAttribute("data-cell"), next);
    await keyboard.press("m");
    await player.sees(`Last: ${next} miss`);

    await player.press("Undo");
    await player.sees(`What was the answer at ${next}?`);
    await keyboard.press("h");
    await player.sees(`Last: ${next} hit`);
    await lists(player, "C3 hit", `${next} hit`);
  },
  DESKTOP,
);

scenario("an answer goes to the cell just tapped, however slow the engine", async ({ player }) => {
  await player.advise();
  await player.sees(/^Shoot /);
  const release = await holdEngine(player);
  await player.cell("A1").click();
  await player.press("Miss");
  await becomes(() => player.button("Miss").isDisabled(), true);
  await release();
  await player.sees("Last: A1 miss");
});

scenario("no map or suggestion outlasts its position", async ({ player }) => {
  await load(player, "E5 hit");
  await player.sees(/^Shoot /);
  const release = await holdEngine(player, '"advice"');
  await player.press("Start over");
  await player.sees("No entries yet");
  equal(await player.page.locator("[data-heat], .cell.best").count(), 0);
  equal(await player.button("Miss").isDisabled(), true);
  await release();
  await player.sees("30,093,975,536");
});

scenario("a slow count shows a labelled estimate first", async ({ player }) => {
  await player.visit();
  const release = await holdEngine(player, '"phone"');
  await load(player, "rules german size=10x11\nB3 miss");
  await player.sees(/^about /);
  await player.sees(/^Shoot /);
  await release();
  await player.sees("339,079,112,085,678");
});

scenario("a conflict offers mends, and other rules that fit", async ({ player }) => {
  await load(player, "rules cubido\nB2 hit\nJ9 miss");
  await enter(player, "C3", "Hit");
  await player.sees("C3 (hit) conflicts with B2 (hit).");
  await player.counts(player.page.getByRole("gridcell", { name: /in conflict/ }), 2);
  await player.press(/^Change C3 .*miss/);
  await player.sees(/^Shoot /);

  await player.page.reload();
  await player.press("Undo");
  await player.page
    .getByRole("button", { name: /^Use the rules/ })
    .first()
    .click();
  await player.sees(/^Shoot /);
  await lists(player, "B2 hit", "J9 miss", "C3 hit");
});

scenario("the mends that are not offered at once are one step away", async ({ player }) => {
  await load(player, "rules hasbro\nE5 hit S\nE6 hit C\nE7 hit S");
  const mends = player.page.getByRole("region", { name: "Conflict" }).getByRole("button");
  const all = player.button(/^All \d+ mends$/);
  const count = Number((await all.innerText()).split(" ")[1]);
  const offered = await mends.count();
  await all.click();
  await player.counts(mends, offered + count - 6);
});

scenario("a volley stays put while it is answered, and can shrink", async ({ player }) => {
  await load(player, "rules salvo");
  const volley = (await player.sees(/^Shoot .* and /)).match(/[A-J]\d+/g) ?? [];
  equal(volley.length, 5);
  for (const cell of volley) {
    await player.sees(`What was the answer at ${cell}?`);
    await player.press(cell === volley[0] ? "Hit" : "Miss");
  }
  await player.page.getByLabel("Shots in your volley").selectOption("2");
  await player.sees(/^Shoot \w+ and \w+\.$/);
});

scenario("the letters turn, and the advice is given in them", async ({ player }) => {
  await load(player, "rules russian\nE5 hit\nE4 miss\nD5 miss\nF5 miss");
  await player.sees(/^Shoot E6/);
  await player.press("Turn letters");
  await player.sees(/^Shoot Д6/);
  await player.page.reload();
  await player.sees("What was the answer at Д6?");
});

scenario("on small phones the question is in view, and no control moves", async ({ player }) => {
  const { page } = player;
  const places = () =>
    page
      .locator(".answers button, .side > .pair button, select")
      .evaluateAll((controls) =>
        controls.map((it) => [
          it.getBoundingClientRect().x,
          it.getBoundingClientRect().y + scrollY,
        ]),
      );
  await forEachSmallPhone(page, async () => {
    await load(player, "rules hasbro\nA1 hit P");
    await player.sees(/^Shoot /);
    await player.rest();
    await player.page
      .locator("option:checked", { hasText: "Hasbro" })
      .waitFor({ state: "attached" });
    const before = await places();
    await enter(player, "J10", "Hit");
    await player.rest();
    await isInView(page, ".main-board", ".standing", ".answers", ".naming");
    deepEqual(await places(), before);
    // Unlike a finger, `press` would scroll a button this near the edge to the middle.
    await player.button("Patrol Boat").dispatchEvent("click");
    await player.sees("conflicts with");
    await isInView(page, ".main-board", ".answers", ".notes [role=alert]");
    deepEqual(await places(), before);
  });
});

scenario("a small phone shows a mend", async ({ player }) => {
  await forEachSmallPhone(player.page, async () => {
    await load(player, "rules classic");
    await player.rest();
    await enter(player, "A1", "Sunk");
    await player.sees("Choose a mend");
    await isInView(player.page, ".main-board", ".notes .warning button");
  });
});

scenario(
  "advice that was worked out ahead needs no request, and is the same",
  async ({ player }) => {
    for (const answer of ["Miss", "Hit"]) {
      await player.visit("licences.txt");
      await player.goHome();
      // The opening and its two answers get through. Whatever is asked after them never does.
      await holdEngine(player, '"advice"', 3);
      await player.advise("sea8");
      const cell = await suggestion(player);
      await becomes(() => player.page.evaluate("held"), 0);
      await player.press(answer);
      const { best, layouts } = nativeReport("advise", `rules sea8\n${cell} ${answer}`);
      await player.sees(`What was the answer at ${best}?`);
      await player.sees(BigInt(layouts).toLocaleString("en"));
    }
  },
);

scenario("work ahead that never ends delays no other answer", async ({ player }) => {
  await player.goHome();
  const { best } = nativeReport("advise", "rules sea8");
  await holdEngine(player, `${best} miss`);
  await player.advise("sea8");
  await becomes(() => player.page.evaluate("held"), 1);
  await player.press("Hit");
  const next = nativeReport("advise", `rules sea8\n${best} hit`).best;
  await player.sees(`What was the answer at ${next}?`);
});

scenario(
  "a key answers while nothing has the focus, and the map's key names only what is drawn",
  async ({ player }) => {
    await load(player, "rules size=1x4 fleet=2");
    await player.page.reload();
    await player.sees(/^Chance of a ship in percent\.$/);
    await player.page.keyboard.press("m");
    await player.sees(/^Last: A[23] miss/);
    await player.sees("!! is a certain ship. A dot is certain water.");
  },
  DESKTOP,
);

scenario(
  "a link keeps the opponent and the letters, and new rules the islands",
  async ({ player }) => {
    const shared = {
      position: 1,
      log: "rules classic\nisland C3",
      lettering: "cyrillic",
      opponent: "people",
    };
    await load(player, JSON.stringify(shared));
    await player.sees(/^People favour the edges/);
    await player.page.getByLabel("Rules", { exact: true }).selectOption("Hasbro");
    await player.sees("Hasbro Battleship");
    await cellSays(player, "В3, island");
  },
);
