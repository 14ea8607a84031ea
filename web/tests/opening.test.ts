// Links, files and pasted text.

import { deepEqual, equal } from "node:assert/strict";
import { fixture, releasedLinks } from "./fixtures.ts";
import { pack } from "./links.ts";
import type { Player } from "./player.ts";
import { PHONE, scenario } from "./scenario.ts";

const MARKUP = "<img src=x>";
const CHALLENGE = JSON.stringify({
  challenge: 1,
  rules: "size=4x4 fleet=P2",
  layout: "P:A1-A2",
  from: MARKUP,
  score: null,
});

async function paste(player: Player, text: string): Promise<void> {
  await player.visit("#open");
  await player.page.getByRole("textbox").fill(text);
}

scenario(
  "someone else's finished game is flagged, and is no win of one's own",
  async ({ player }) => {
    await player.visit(releasedLinks.game);
    await player.sees("Shared game: Won, 29 shots");
    equal(
      await player.page
        .locator("main")
        .getByText(/You won/)
        .count(),
      0,
    );
    await player.visit("#games");
    await player.sees("Shared game");
    deepEqual(JSON.parse(await player.backUp()).records.length, 1, "no result is recorded");
  },
);

scenario("a friend's fleet is one game, however often its link is opened", async ({ player }) => {
  await player.visit(`#open/${pack(CHALLENGE)}`);
  await player.fire("B2", "A1");
  await paste(player, `battleship:#open/${pack(CHALLENGE)}`);
  await player.sees(`A fleet to sink: From ${MARKUP}`);
  await player.press("Open the game");
  await player.fire("A2");
  await player.sees("Fleet sunk in 3 shots");
  await player.visit("#games");
  await player.sees(`From ${MARKUP}`);
  await player.counts("main li", 1);
  equal(await player.page.locator("main img").count(), 0);
});

scenario("a position opens beside one's own, and only once", async ({ player }) => {
  await player.visit(`#open/${pack("rules sea9\nB2 hit")}`);
  const link = await player.copy("Link");
  await player.visit(releasedLinks.position);
  await player.sees(/^Game 2/);
  await player.sees("Last: H8 miss");
  await player.visit(link);
  await player.sees("Game 1 Sea Battle 9×9");
  await paste(player, `Look at ${link}, will you?`);
  await player.sees("A position: Sea Battle 9×9, 1 entry.");
});

scenario("a damaged link says so", async ({ player }) => {
  const packed = pack("rules classic\nE5 miss\nB2 hit\nC7 miss");
  for (const hash of [
    `#open/${packed.slice(0, -4)}`,
    `#open/${packed.slice(0, 20)}_-${packed.slice(22)}`,
    `#open/${pack("E5 miss\n".repeat(200_000))}`,
    `#review/${packed.slice(0, 30)}`,
    "#review",
    "#open/%%%",
    "#nowhere",
  ]) {
    await player.page.goto("about:blank");
    await player.visit(hash);
    await player.sees(/This link is damaged/);
  }
});

scenario("text from a link or a file stays text", async ({ player }) => {
  await player.visit(`#open/${pack(`E5 miss\nB2 ${MARKUP}`)}`);
  await player.sees(MARKUP);
  await player.open(`${MARKUP}\nE5 miss`);
  await player.sees("A position");
  await player.sees(MARKUP);
  equal(await player.page.locator("main img").count(), 0);
});

scenario("a file is read as people save it, and again once it is mended", async ({ player }) => {
  await player.open("E5 miss\nB2 hot");
  await player.sees(/\bhot\b/);
  // The browser reports no change for the file that is already chosen.
  equal(await player.page.getByLabel("Choose a file").inputValue(), "");
  await player.open(Buffer.from("\uFEFFcell;result\r\ne5;M\r\nb2;h\r\n", "utf16le"));
  await player.sees("Classic, 2 entries");
  await player.open("E5 miss\n".repeat(200_000));
  await player.sees(/over 1 MB/);
  await player.open(fixture("page/backup-1.json"));
  await player.press("Restore");
  await player.hears("Restored 3 items.");
});

scenario("Review is offered only when it can work, and Back keeps the text", async ({ player }) => {
  const log = "B2 hit\nC3 hit";
  for (const [text, reason] of [
    ["mark B2 hit\nmark H8 miss", /in which order/],
    ["rules classic", /No shot has been fired/],
    [`rules cubido\n${log}`, /shot 2, C3 hit/],
  ] as const) {
    await paste(player, text);
    await player.sees(reason);
    equal(await player.button("Review").isDisabled(), true);
  }
  await player.page.getByLabel("Rules", { exact: true }).selectOption("classic");
  await player.press("Review");
  await player.sees("Review · Classic");
  await player.page.goBack();
  equal(await player.page.getByRole("textbox").inputValue(), `rules cubido\n${log}`);
});

const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };

function choose(player: Player, question: string, label: string): Promise<unknown> {
  return player.page.getByLabel(question).selectOption({ label });
}

/** Waits until the board that was read has this mark on this cell, and is wholly in view. */
async function shows(player: Player, cell: string, mark: string): Promise<void> {
  await player.page
    .getByRole("gridcell", { name: new RegExp(`^${cell}\\b.*${mark}`, "i") })
    .waitFor();
  await player.page.waitForFunction(() => {
    const { top, bottom } =
      document.querySelector(".opening .board")?.getBoundingClientRect() ?? {};
    return top !== undefined && bottom !== undefined && top >= 0 && bottom <= innerHeight;
  });
}

scenario(
  "unknown signs are asked about, and the board shows what the answers make of them",
  async ({ player }) => {
    await player.open(fixture("inputs/bang-for-miss.grid"));
    await player.sees("Say what each means");
    equal(await player.button("Open").isDisabled(), true);
    await choose(player, "What does “!” mean?", "A hit");
    await choose(player, "What does “*” mean?", "A miss");
    await shows(player, "A2", "hit");
    await choose(player, "What does “!” mean?", "A miss");
    await choose(player, "What does “*” mean?", "A hit");
    await shows(player, "A2", "miss");
    await player.press("Open in the advisor");
    await player.sees(/^Shoot /);
  },
  SMALL_PHONE,
);

scenario(
  "the side, the encoding and unmarked sinkings are asked about",
  async ({ player }) => {
    await player.open(fixture("inputs/two-sides-in-blocks.csv"));
    await choose(player, "Whose shots?", "blue");
    await shows(player, "E6", "hit");
    await player.open(Buffer.from("c43520ece8ecee", "hex"));
    await choose(player, "How was it saved?", "Cyrillic (Windows-1251)");
    await shows(player, "Д5", "miss");
    await player.open(fixture("inputs/sunk-ship-drawn-as-hits.grid"));
    await choose(player, "Has any ship sunk?", "Sunk ships are drawn as hits");
    await shows(player, "A5", "hit");
    await player.counts(".questions select", 1);
  },
  SMALL_PHONE,
);

scenario(
  "the rules that were picked for one file are not those of the next",
  async ({ player }) => {
    await player.open("E5 miss");
    await player.page.getByLabel("Rules", { exact: true }).selectOption("sea8");
    await player.sees("A position: Sea Battle 8×8, 1 entry.");
    await player.open("rules sea9\nE5 miss");
    await player.sees("A position: Sea Battle 9×9, 1 entry.");
  },
);

scenario("a picture and a puzzle's link are called what they are", async ({ player }) => {
  await player.open(Buffer.concat([Buffer.from("89504e47", "hex"), Buffer.alloc(3_000_000)]));
  await player.sees("That is a picture");
  await paste(player, "https://example.org/#puzzle/intro-1");
  await player.press("Open the puzzle");
  await player.page.waitForURL(/#game\/puzzle-intro-1/);
});
