// A second tap within a moment does nothing new. The guard knows no screen, so most of these lay
// out controls of their own over the page.

import { equal } from "node:assert/strict";
import type { Player } from "./player.ts";
import { scenario } from "./scenario.ts";
import { becomes } from "./waiting.ts";

/** A button at `left`, 20 pixels wide. With `data-leaves`, pressing it removes it. */
function button(name: string, left: number, attributes = ""): string {
  return `<button data-left="${left}" ${attributes}>${name}</button>`;
}

async function layOut({ page }: Player, ...buttons: string[]): Promise<void> {
  await page.evaluate(`
    document.body.innerHTML = ${JSON.stringify(buttons.join(""))};
    window.pressed = [];
    for (const button of document.querySelectorAll("button")) {
      button.style.cssText = "position: fixed; top: 99px; width: 20px; padding: 0";
      button.style.left = button.dataset.left + "px";
      button.onclick = () => {
        pressed.push(button.textContent);
        if ("leaves" in button.dataset) button.remove();
      };
    }`);
}

scenario("a second tap counts only if it is plainly meant", async ({ player }) => {
  await player.goHome();
  for (const [gap, buttons, second, pressed] of [
    [60, [button("A", 50)], "A", "A"],
    [300, [button("A", 50)], "A", "A"],
    [450, [button("A", 50)], "A", "AA"],
    [60, [button("A", 50, "data-repeats")], "A", "AA"],
    [60, [button("B", 50), button("A", 50, "data-leaves")], "B", "A"],
    [60, [button("B", 70), button("A", 50, "data-leaves")], "B", "A"],
    [60, [button("B", 150), button("A", 50, "data-leaves")], "B", "AB"],
    [60, [button("B", 70), button("A", 50)], "B", "AB"],
  ] as const) {
    await layOut(player, ...buttons);
    await player.tapQuickly(gap, [player.button("A"), player.button(second)]);
    equal(await player.page.evaluate("pressed.join('')"), pressed, `${gap} ms, ${buttons}`);
  }
});

scenario("a finger is guarded too, and the keyboard never", async ({ player, context }) => {
  await context.addInitScript("window.clicks = 0; addEventListener('click', () => clicks++, true)");
  await player.goHome();
  await layOut(player, button("A", 50));
  await player.page.evaluate("tapGap = 200");
  for (const clicks of [1, 2]) {
    await player.page.touchscreen.tap(60, 105);
    await becomes(() => player.page.evaluate("clicks"), clicks);
  }
  await player.button("A").press("Enter");
  await player.button("A").press("Enter");
  equal(await player.page.evaluate("pressed.join('')"), "AAA");
});

scenario("a double tap on Miss records one miss", async ({ player }) => {
  await player.advise();
  await player.sees(/^Shoot /);
  const miss = player.button("Miss");
  await player.tapQuickly(300, [miss, miss], async () => {
    await player.sees(/^Last: /);
    await player.sees(/^Shoot /);
  });
  await player.hears(/miss\./);
  await player.press("Undo");
  await player.sees("30,093,975,536");
  await player.hasCells(":has(.mark)", 0);
});

scenario(
  "a quick second tap turns a ship, but not one that the first tap placed",
  async ({ player }) => {
    await player.choose({});
    const cell = player.cell("B2");
    await player.tapQuickly(200, [cell, cell], () => player.hasCells("[data-ship]", 5));
    await player.sees(/^Battleship, horizontal/);
    await player.tapQuickly(200, [cell, cell]);
    await player.hears("Carrier at B2-F2");
    const docked = player.button(/^Submarine/);
    await player.tapQuickly(200, [docked, docked]);
    await player.sees(/^Submarine, vertical/);
  },
);

scenario("quick taps on neighbouring cells all fire", async ({ player }) => {
  await player.start();
  await player.tapQuickly(
    60,
    ["A1", "A2", "A3"].map((cell) => player.cell(cell)),
  );
  await player.sees("3 shots");
});
