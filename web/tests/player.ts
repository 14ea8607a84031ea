// The page as a person uses it.

import { ok } from "node:assert/strict";
import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";
import { pack } from "./links.ts";
import { becomes, eventually } from "./waiting.ts";

const SETTLED = ".battle[aria-busy=false], .verdict";

export interface NewGame {
  level?: string;
  rules?: string;
  changes?: string;
  seed?: number;
  debug?: boolean;
}

export async function centreOf(place: Locator): Promise<{ x: number; y: number }> {
  const box = await place.boundingBox();
  ok(box, `${place} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export class Player {
  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  /** Goes to an address, and waits until the screen that was there has gone. */
  async visit(address = ""): Promise<void> {
    const { href } = new URL(address, this.url);
    const isInPage = await this.page.evaluate(async (href) => {
      if (!href.startsWith(`${location.href.split("#")[0]}#`)) return false;
      if (href === location.href) return true;
      location.assign(href);
      await new Promise((arrived) => addEventListener("hashchange", arrived, { once: true }));
      return true;
    }, href);
    if (!isInPage) await this.page.goto(href);
  }

  /** Loads the first screen, and waits until the engine has answered all that it asks. */
  async goHome(): Promise<void> {
    await this.visit();
    await this.sees(/^Puzzle \d+:/);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(name: string | RegExp): Promise<void> {
    await this.button(name).click();
  }

  /**
   * Taps where these are now, `gap` ms apart by the taps' own clock. `drawn` waits for whatever
   * the first tap brings up.
   */
  async tapQuickly(gap: number, places: Locator[], drawn?: () => Promise<unknown>): Promise<void> {
    await places[0]?.scrollIntoViewIfNeeded();
    for (const { x, y } of await Promise.all(places.map(centreOf))) {
      await this.page.mouse.click(x, y);
      await this.page.evaluate(`tapGap = ${gap}`);
      await drawn?.();
    }
    await this.page.evaluate("tapGap = 1000");
  }

  /** Waits until the screen shows the text. */
  async sees(text: string | RegExp): Promise<string> {
    const shown = this.page.locator("main > :not([role=log])").getByText(text);
    return shown.filter({ visible: true }).first().innerText();
  }

  /** Waits for a notice or a line of narration that came after the last one heard. */
  hears(text: string | RegExp): Promise<void> {
    return eventually(async () => {
      const said = await this.page.evaluate<string[]>("said");
      const at = said.findIndex((it) =>
        text instanceof RegExp ? text.test(it) : it.includes(text),
      );
      ok(at >= 0, `${text} is not among ${JSON.stringify(said)}`);
      await this.page.evaluate(`said.splice(0, ${at + 1})`);
    });
  }

  /** Closes any notice. One that fades could be gone before a tap reached it. */
  async dismiss(): Promise<void> {
    await this.page.evaluate("document.querySelector('.notice button')?.click()");
  }

  /** Waits until exactly so many things match. */
  counts(what: string | Locator, expected: number): Promise<void> {
    const things = typeof what === "string" ? this.page.locator(what) : what;
    return becomes(() => things.count(), expected);
  }

  /** Waits until no move or count is being worked out. */
  rest(): Promise<void> {
    return this.counts(".working, [aria-busy=true]", 0);
  }

  /** A cell of the screen's main board. */
  cell(cell: string): Locator {
    return this.page.locator(`.main-board [data-cell="${cell}"]`);
  }

  /** What a screen reader would say for each cell of a game that matches the selector. */
  async cells(selector: string): Promise<string[]> {
    await this.settle();
    return this.#attributes(selector, "aria-label");
  }

  /** Reads in one step, at a moment when there is a board. */
  #attributes(selector: string, name: string): Promise<string[]> {
    const read = ([selector = "", name = ""]: string[]) =>
      document.querySelector(".main-board") &&
      [...document.querySelectorAll(selector)].map((it) => it.getAttribute(name) ?? "");
    return eventually(async () => {
      const values = await this.page.evaluate(read, [selector, name]);
      ok(values, "there is no board");
      return values;
    });
  }

  /** Follows a link on the screen. */
  async follow(name: string | RegExp): Promise<void> {
    await this.page.getByRole("link", { name }).click();
  }

  /** Opens a screen that sets up a game, as if these rules had been chosen there before. */
  async setUp(screen: string, rules: string): Promise<void> {
    await this.visit(`#${screen}`);
    await this.page.evaluate((text) => {
      localStorage.setItem("evil-battleship/rules", text);
      dispatchEvent(new StorageEvent("storage"));
    }, rules);
  }

  /** Goes as far as placing the fleet, or in Solo as far as the first shot. */
  async choose({
    level = "Evil",
    rules = "classic",
    changes = "",
    seed = 1,
    debug = false,
  }: NewGame) {
    await this.setUp("levels", `${rules} ${changes}`.trim());
    await this.page.getByRole("radio", { name: new RegExp(`^${level}`) }).check();
    await this.page.getByText("More options").click();
    await this.page.getByLabel("Seed").fill(String(seed));
    await this.page.getByLabel("Debug").setChecked(debug);
    await this.press("Play");
  }

  /** Begins a game in the advisor under these rules, as a link to an empty board does. */
  async advise(rules = "classic"): Promise<void> {
    await this.visit(`#open/${pack(`rules ${rules}`)}`);
    await this.page.locator(".advisor").waitFor();
  }

  async shuffle(): Promise<void> {
    await this.press("Shuffle");
    await this.hears(/^(?!.*Next:).+ at \S+\.$/);
  }

  async start(game: NewGame = {}): Promise<void> {
    await this.choose(game);
    if (game.level !== "Solo") {
      await this.shuffle();
      await this.press("Start");
    }
    await this.settle();
  }

  /** Waits until a game is on the screen, and nothing more is to come without a tap. */
  async settle(): Promise<void> {
    await this.page.locator(SETTLED).waitFor();
  }

  async fire(...cells: string[]): Promise<void> {
    await this.settle();
    for (const cell of cells) {
      await this.cell(cell).click();
      await this.cell(cell).locator(".mark").waitFor();
      await this.settle();
    }
  }

  /** Whether the game is over, once it has settled. */
  isOver(): Promise<boolean> {
    return this.page.locator(SETTLED).evaluate((it) => it.matches(".verdict"));
  }

  /** The cells of the main board that match the selector now. */
  cellsThat(selector: string): Promise<string[]> {
    return this.#attributes(`.main-board .cell${selector}`, "data-cell");
  }

  /** Waits until just these cells of the main board match: a list such as `A1 B2`, or a number. */
  async hasCells(selector: string, expected: string | number): Promise<void> {
    await becomes(async () => {
      const cells = await this.cellsThat(selector);
      return typeof expected === "number" ? cells.length : cells.join(" ");
    }, expected);
  }

  /** Fires where the hint says, be it one shot or a volley. */
  async takeHint(): Promise<void> {
    await this.press("Hint");
    await this.page.locator(".cell.best").first().waitFor();
    const cells = await this.cellsThat(".best");
    if (cells.length === 1) return this.fire(...cells);
    for (const cell of cells) await this.cell(cell).click();
    await this.press("Fire");
    await this.cell(cells[0] ?? "")
      .locator(".mark")
      .waitFor();
    await this.settle();
  }

  /** Takes every hint until the game ends, or for so many turns. */
  async playOut(turns = Infinity): Promise<void> {
    for (let turn = 0; turn < turns && !(await this.isOver()); turn++) await this.takeHint();
  }

  /** Waits for a button, and opens the details if it is among them. */
  async #unfold(name: string): Promise<void> {
    const button = this.page.getByRole("button", { name, exact: true, includeHidden: true });
    const isFolded = await button.evaluate((it) => it.matches("details:not([open]) *"));
    if (isFolded) await this.page.locator("summary").click();
  }

  /** The text of the file that a button downloads. */
  async download(name: string): Promise<string> {
    await this.#unfold(name);
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFile(await file.path(), "utf8");
  }

  /** The text of a backup of everything. */
  async backUp(): Promise<string> {
    await this.visit("#games");
    const button = this.button("Back up everything").last();
    const [file] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return readFile(await file.path(), "utf8");
  }

  async restore(backup: string): Promise<void> {
    await this.visit("#games");
    const file = { name: "backup.json", mimeType: "text/plain", buffer: Buffer.from(backup) };
    await this.page.getByLabel("Restore a backup").setInputFiles(file);
  }

  /** Leaves the page, and deletes every record. */
  async forget(): Promise<void> {
    await this.visit("licences.txt");
    await this.page.evaluate(
      "new Promise((done) => (indexedDB.deleteDatabase('evil-battleship').onsuccess = done))",
    );
  }

  async open(content: string | Buffer): Promise<void> {
    await this.visit("#open");
    const file = { name: "game", mimeType: "text/plain", buffer: Buffer.from(content) };
    await this.page.getByLabel("A file").setInputFiles(file);
  }

  /** What a button puts on the clipboard. */
  async copy(name: string): Promise<string> {
    await this.#unfold(name);
    await this.press(name);
    await this.hears(/ copied\.$/);
    await this.dismiss();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}
