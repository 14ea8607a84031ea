// The page as a person uses it.

import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";

export interface NewGame {
  level?: string;
  rules?: string;
  changes?: string;
  seed?: number;
  debug?: boolean;
}

export class Player {
  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  async visit(hash = ""): Promise<void> {
    await this.page.goto(this.url + hash);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(name: string | RegExp): Promise<void> {
    await this.button(name).click();
  }

  /** Taps these places `gap` ms apart, by the events' own clock. All other taps are unhurried. */
  async tapQuickly(gap: number, ...places: Locator[]): Promise<void> {
    await places[0]?.scrollIntoViewIfNeeded();
    const boxes = await Promise.all(places.map((place) => place.boundingBox()));
    const input = await this.page.context().newCDPSession(this.page);
    await this.page.evaluate("window.hurried = true");
    let timestamp = Date.now() / 1000;
    for (const box of boxes) {
      if (!box) throw new Error("there is nothing to tap");
      const at = { x: box.x + box.width / 2, y: box.y + box.height / 2, timestamp };
      for (const type of ["mousePressed", "mouseReleased"] as const) {
        await input.send("Input.dispatchMouseEvent", {
          type,
          ...at,
          button: "left",
          clickCount: 1,
        });
      }
      // Whatever the tap brings up gets its time to appear.
      await this.page.waitForTimeout(gap);
      timestamp += gap / 1000;
    }
    await this.page.evaluate("window.hurried = false; pause()");
  }

  /** Waits until the screen shows the text. */
  async sees(text: string | RegExp): Promise<string> {
    const shown = this.page.locator("main > :not([role=log])").getByText(text);
    return shown.filter({ visible: true }).first().innerText();
  }

  /** Waits until a screen reader is told the text. */
  async hears(text: string | RegExp): Promise<string | null> {
    return this.page.getByRole("log").getByText(text).last().textContent();
  }

  /** A cell of the screen's main board. */
  cell(cell: string): Locator {
    return this.page.locator(`.main-board [data-cell="${cell}"]`);
  }

  /** What a screen reader would say for each cell of a board that matches the selector. */
  async cells(selector = ".main-board .cell"): Promise<string[]> {
    await this.page.locator(".main-board .cell").first().waitFor();
    const cells = this.page.locator(selector);
    return cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel ?? ""));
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

  async start(game: NewGame = {}): Promise<void> {
    await this.choose(game);
    if (game.level !== "Solo") {
      await this.press("Shuffle");
      await this.press("Start");
    }
    await this.settle();
  }

  /** Waits until a game is on the screen, and nothing more is to come without a tap. */
  async settle(): Promise<void> {
    await this.page.locator(".battle[aria-busy=false], .verdict").waitFor();
  }

  async fire(...cells: string[]): Promise<void> {
    for (const cell of cells) {
      await this.cell(cell).click();
      await this.cell(cell).locator(".mark").waitFor();
      await this.settle();
    }
  }

  isOver(): Promise<boolean> {
    return this.page.locator(".verdict").isVisible();
  }

  /** The cells of the main board that match the selector. */
  async cellsThat(selector: string): Promise<string[]> {
    await this.page.locator(".main-board .cell").first().waitFor();
    const cells = this.page.locator(`.main-board .cell${selector}`);
    return cells.evaluateAll((all) => all.map((cell) => cell.dataset.cell ?? ""));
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

  /** The text of the file that a button among the screen's details downloads. */
  async download(name: string): Promise<string> {
    if (!(await this.button(name).isVisible())) await this.page.locator("summary").click();
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFile(await file.path(), "utf8");
  }

  /** The text of a backup of everything. */
  async backUp(): Promise<string> {
    await this.#openBackups();
    const button = this.button("Back up everything").last();
    const [file] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return readFile(await file.path(), "utf8");
  }

  async restore(backup: string): Promise<void> {
    await this.#openBackups();
    const file = { name: "backup.json", mimeType: "text/plain", buffer: Buffer.from(backup) };
    await this.page.getByLabel("Restore a backup").setInputFiles(file);
  }

  async #openBackups(): Promise<void> {
    await this.visit("#games");
    await this.sees("Back up or restore");
    if (await this.page.getByLabel("Restore a backup").isVisible()) return;
    await this.page.getByText("Back up or restore").click();
  }

  async open(content: string | Buffer): Promise<void> {
    await this.visit("#open");
    const file = { name: "game", mimeType: "text/plain", buffer: Buffer.from(content) };
    await this.page.getByLabel("A file").setInputFiles(file);
  }

  async copyLink(name = "Link"): Promise<string> {
    if (await this.isOver()) await this.page.getByText("Rules and saving").click();
    return this.copy(name);
  }

  /** What a button puts on the clipboard. */
  async copy(name: string): Promise<string> {
    await this.press(name);
    await this.sees(/ copied\.$/);
    await this.press("Dismiss");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}
