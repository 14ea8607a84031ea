// On the narrowest phone, each screen is wholly in each language, and no word is cut off.

import { deepEqual } from "node:assert/strict";
import { pack } from "./links.ts";
import { invite, join, ready, shoot } from "./matches.ts";
import type { Player } from "./player.ts";
import { EDITIONS, type Edition, faultsOf, NARROWEST, Proofreader } from "./proofreader.ts";
import { refereed } from "./refereed.ts";
import { PHONE, scenario } from "./scenario.ts";

function tour(name: string, visit: (player: Player, reader: Proofreader) => Promise<void>): void {
  scenario(name, async ({ player }) => {
    const reader = new Proofreader(player);
    await visit(player, reader);
    reader.finish();
  });
}

scenario(
  "the proofreader finds an English word, a broken one and one that is cut off",
  async ({ player }) => {
    await player.visit("#open");
    await player.sees("Datei wählen");
    await player.page.evaluate(`document.querySelector("main").insertAdjacentHTML("beforeend",
      '<p title="Undo">Schiff</p><p class="card">Flugzeugträger</p><p class="card">Zerstörer</p>');
      const [broken, cut] = [...document.querySelectorAll("main > p.card")];
      broken.style.width = cut.style.width = "4rem";
      cut.style.whiteSpace = "nowrap"`);
    deepEqual(await faultsOf(player, EDITIONS.find(({ tag }) => tag === "de") as Edition), [
      "Undo is foreign",
      "Flugzeugträger breaks in: Flugzeugträger",
      "Zerstörer is cut off in: Zerstörer",
    ]);
  },
  { ...PHONE, viewport: NARROWEST, locale: "de" },
);

tour("the screens before a game", async (player, reader) => {
  await player.goHome();
  await reader.read("home", "main .button");
  const screens = "ladder more friends one-screen challenge puzzles games opponents open nowhere";
  for (const screen of screens.split(" ")) {
    await player.visit(`#${screen}`);
    await reader.read(screen, "main h1");
  }
  await player.visit("#levels");
  await reader.read("levels", "main h1");
  await reader.read("rules", "main h1", ({ say }) => player.press(say("page-customise")));
});

tour("puzzles and the ladder", async (player, reader) => {
  await player.visit("#puzzle/intro-3");
  await reader.read("lesson", ".battle");
  await player.visit("#puzzle/1");
  await reader.read("puzzle", ".battle");
  await player.playOut();
  await reader.read("solved", ".verdict");
  await player.visit();
  await player.press(/^Play Stage/);
  await reader.read("stage", ".battle");
  await player.playOut();
  await reader.read("cleared", ".verdict");
  await player.press("Replay");
  await reader.read("replay", ".caption");
  await player.visit();
  await reader.read("progress", ".progress .won");
  await player.visit("#open/damaged");
  await reader.read("damaged", "main h1");
});

tour("a game, from placing to its review", async (player, reader) => {
  await player.choose({ level: "Hard", rules: "hasbro", changes: "size=6x6 fleet=C5,B4,S3" });
  await reader.read("placing", ".dock");
  await player.shuffle();
  await reader.read("rating", ".dock", ({ say }) => player.press(say("page-rate")));
  await player.press("Start");
  await reader.read("briefing", ".battle");
  await player.takeHint();
  await reader.read("battle", ".battle", async ({ say }) => {
    await player.press(say("page-hint"));
    await player.page.locator(".cell.best").waitFor();
  });
  await player.playOut();
  await reader.read("ending", ".verdict");
  await player.follow("Review: Your shots");
  await reader.read("review", ".main-board");
  await player.visit("#games");
  await reader.read("played", "main li");
  await player.visit("#opponents");
  await reader.read("habits", "main .card");
});

tour("the advisor", async (player, reader) => {
  await player.visit("#advisor");
  await reader.read("which", ".known-game");
  await player.press(/^German paper/);
  await reader.read("first", ".cell.best");
  await player.press("Copy a game under way");
  await reader.read("painting", ".painting");
  await player.open("rules hasbro\nA1 miss\nE5 hit S\nE6 hit C\nE7 hit S");
  await player.press("Open in the advisor");
  await reader.read("conflict", ".cell.conflict");
  await player.cell("E7").click();
  await player.press("Miss");
  await reader.read("advice", ".cell.best");
  await player.visit("#advisor");
  await reader.read("advised", ".known-game");
  await player.visit(`#review/${pack("A1 miss\nE5 hit")}`);
  await reader.read("summary", ".main-board");
});

refereed("a match", async ({ ann, bo }) => {
  const names = ["Ann", "Bo"];
  const [host, guest] = [new Proofreader(ann, names), new Proofreader(bo, names)];
  await ann.visit("#friends");
  await host.read("ways", ".door");
  await ann.follow(/^Duel Both/);
  await host.read("invite", "form");
  const link = await invite(ann);
  await host.read("lobby", "input[readonly], textarea[readonly]");
  await bo.visit(link);
  await guest.read("invitation", "form");
  await join(bo, link);
  await ready(ann, "A", "C");
  await host.read("waiting", "main h1");
  await ready(bo, "B", "E");
  await shoot(ann, "B1");
  await host.read("their-turn", ".battle");
  await bo.visit();
  // The list keeps the words that it last had until the server has answered.
  await guest.read("your-turn", ".your-turn", ({ say }) => bo.sees(say("meeting-your-turn")));
  await ann.press("Resign");
  await host.read("resigned", ".verdict");
  host.finish();
  guest.finish();
});
