// A second tap within a moment does nothing new. The guard knows no screen, so most of these lay
// out controls of their own over the page.

import { deepEqual, equal } from "node:assert/strict";
import type { Player } from "./player.ts";
import { scenario } from "./scenario.ts";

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
  await player.visit();
  await player.sees("It cheats");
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
    await player.tapQuickly(gap, player.button("A"), player.button(second));
    equal(await player.page.evaluate("pressed.join('')"), pressed, `${gap} ms, ${buttons}`);
  }
});

scenario("a finger is guarded too, and the keyboard never", async ({ player, context }) => {
  await player.visit();
  await player.sees("It cheats");
  await layOut(player, button("A", 50));
  await player.page.evaluate("window.hurried = true");
  const input = await context.newCDPSession(player.page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.2]) {
    const touchPoints = [{ x: 60, y: 105 }];
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  }
  await player.button("A").press("Enter");
  await player.button("A").press("Enter");
  equal(await player.page.evaluate("pressed.join('')"), "AAA");
});

scenario("a double tap on Miss records one miss", async ({ player }) => {
  await player.visit("#advisor");
  await player.sees(/^Shoot /);
  await player.tapQuickly(300, player.button("Miss"), player.button("Miss"));
  await player.hears(/miss\./);
  await player.press("Undo");
  await player.sees("30,093,975,536");
  deepEqual(await player.cellsThat(":has(.mark)"), []);
});

scenario("quick taps on neighbouring cells all fire", async ({ player }) => {
  await player.start();
  await player.tapQuickly(60, ...["A1", "A2", "A3"].map((cell) => player.cell(cell)));
  await player.sees("3 shots");
});
