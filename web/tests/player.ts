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

  /** Waits until the screen shows the text. */
  async sees(text: string | RegExp): Promise<string> {
    const shown = this.page.locator("main > :not([role=log])").getByText(text);
    return shown.filter({ visible: true }).first().innerText();
  }

  /** Waits until a screen reader is told the text. */
  async hears(text: string | RegExp): Promise<string | null> {
    return this.page.getByRole("log").getByText(text).last().textContent();
  }

  /** A square of the screen's main board. */
  square(cell: string): Locator {
    return this.page.locator(`.main-board [data-cell="${cell}"]`);
  }

  /** What a screen reader would say for each square of a board that matches the selector. */
  async squares(selector = ".main-board .square"): Promise<string[]> {
    await this.page.locator(".main-board .square").first().waitFor();
    const squares = this.page.locator(selector);
    return squares.evaluateAll((all) => all.map((square) => square.ariaLabel ?? ""));
  }

  /** Goes as far as placing the fleet, or in Solo as far as the first shot. */
  async choose({ level = "Evil", rules, changes = "", seed = 1, debug = false }: NewGame) {
    await this.visit();
    await this.page.getByRole("radio", { name: new RegExp(`^${level}`) }).check();
    await this.page.getByLabel("Rules", { exact: true }).selectOption(rules ?? "classic");
    await this.page.getByText("More options").click();
    await this.page.getByLabel("Change the rules").fill(changes);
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
    await this.sees("Choose a square to fire at.");
  }

  async fire(...cells: string[]): Promise<void> {
    for (const cell of cells) {
      await this.square(cell).click();
      await this.square(cell).locator(".mark").waitFor();
    }
  }

  isOver(): Promise<boolean> {
    return this.page.locator(".verdict").isVisible();
  }

  /** Takes every hint until the game ends, or for so many shots. */
  async playOut(shots = Infinity): Promise<void> {
    for (let shot = 0; shot < shots && !(await this.isOver()); shot++) {
      await this.press("Hint");
      const cell = await this.page.locator(".square.best").getAttribute("data-cell");
      await this.fire(cell ?? "");
    }
  }

  /** The text of the file that a button among the screen's details downloads. */
  async download(name: string): Promise<string> {
    if (!(await this.button(name).isVisible())) await this.page.locator("summary").click();
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFile(await file.path(), "utf8");
  }

  async open(content: string | Buffer): Promise<void> {
    await this.visit("#open");
    const file = { name: "game", mimeType: "text/plain", buffer: Buffer.from(content) };
    await this.page.getByLabel("A file").setInputFiles(file);
  }

  async copyLink(name = "Link"): Promise<string> {
    await this.press(name);
    await this.sees("Link copied.");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}
