// Reads a screen in every language, for words that are not of it and for words that do not fit.

import { ok } from "node:assert/strict";
import { catalogueSource, languageTags } from "../scripts/locales.ts";
import type { Argument } from "../src/engine/protocol.ts";
import { catalogue } from "../src/words/catalogue.ts";
import type { Player } from "./player.ts";
import { resize } from "./viewports.ts";

export const NARROWEST = { width: 320, height: 568 };

/** Words of two letters or more. A cell's name is none, and nor is a file's or an address. */
const WORD = /(?<![\p{L}\d/#._-])\p{L}{2,}(?![\p{L}\d/_]|[.:]\S)/gu;

/** All that is shown or spoken, but for what the player typed and the names of the languages. */
const TEXT = `{
  const parts = [...document.body.querySelectorAll(":not(textarea, noscript, [lang])")];
  const names = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
  parts.flatMap((part) => [
    ...[...part.childNodes].filter((it) => it instanceof Text).map((it) => it.data),
    ...names.map((name) => part.getAttribute(name) ?? ""),
  ]).concat(document.title).join(" ");
}`;

/** The words that leave the screen or their box, or that break in the middle. */
const CUT_OFF = `{
  const faults = [];
  if (document.documentElement.scrollWidth > ${NARROWEST.width}) faults.push("it scrolls sideways");
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const boxes = [];
    for (let it = text.parentElement; it !== document.body; it = it.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(it);
      const scrolls = /auto|scroll/.test(overflowY);
      if (overflowX !== "visible" || it.matches(".button, .card")) {
        boxes.push(Object.assign(it.getBoundingClientRect(), { scrolls }));
      }
    }
    const isForScreenReaders = boxes.some(({ width }) => width <= 1);
    if (isForScreenReaders || !text.parentElement.checkVisibility({ visibilityProperty: true })) continue;
    for (const { 0: word, index } of text.data.matchAll(/\\p{L}{2,}/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      const { left, right, top, bottom } = range.getBoundingClientRect();
      const middle = (top + bottom) / 2;
      const inner = boxes.slice(0, boxes.findIndex((it) => it.scrolls) + 1 || undefined);
      const leaves = (box) => left < box.left - 1 || right > box.right + 1 ||
        (!box.scrolls && (middle < box.top || middle > box.bottom));
      if (lines.size > 1) faults.push(word + " breaks in: " + text.data);
      else if (right > ${NARROWEST.width} || inner.some(leaves)) faults.push(word + " is cut off in: " + text.data);
    }
  }
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const list of document.querySelectorAll("main select")) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(list);
    const room = list.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    pen.font = font;
    for (const { text } of list.checkVisibility() ? list.options : []) {
      if (pen.measureText(text).width > room) faults.push("a list cuts off: " + text);
    }
  }
  faults;
}`;

/** One language's catalogue, as a test uses it. */
export interface Edition {
  tag: string;
  say(id: string, values?: Record<string, Argument>): string;
  vocabulary: Set<string>;
}

async function edition(tag: string): Promise<Edition> {
  const source = await catalogueSource(tag);
  const word = catalogue(tag, source);
  const prose = source.replace(/^[\w-]+ =|\$\w+|\{ [\w-]+ \}|[A-Z]+\(|\[[\w-]+\]|`.*?`/gm, " ");
  const dates = new Intl.DateTimeFormat(tag, { dateStyle: "medium", timeStyle: "short" });
  const times = Array.from({ length: 12 }, (_, month) => new Date(2030, month, 1, 2 * month));
  const known = [prose, tag, ...times.map(dates.format)].join(" ").toLowerCase();
  return {
    tag,
    say: (id, values = {}) => word({ id, arguments: values }),
    vocabulary: new Set(known.match(/\p{L}+/gu)),
  };
}

export const EDITIONS = await Promise.all((await languageTags()).map(edition));

/** As if it had been chosen in another tab, since a phone's game screen has no room for the switch. */
export async function switchTo({ page }: Player, tag: string): Promise<void> {
  await page.evaluate((tag) => {
    localStorage.setItem("evil-battleship/language", tag);
    dispatchEvent(new StorageEvent("storage"));
  }, tag);
  await page.locator(`html[lang=${tag}]`).waitFor();
}

/** What is wrong with the screen in this language. `names` are words that the players typed. */
export async function faultsOf(player: Player, { vocabulary }: Edition, names: string[] = []) {
  const { page } = player;
  await player.rest();
  await page.evaluate("document.fonts.ready");
  const words = new Set((await page.evaluate<string>(TEXT)).match(WORD));
  const foreign = [...words].filter(
    (it) => !vocabulary.has(it.toLowerCase()) && !names.includes(it),
  );
  return [...foreign.map((it) => `${it} is foreign`), ...(await page.evaluate<string[]>(CUT_OFF))];
}

/** A test plays in English, and has each screen that it comes to read in every language. */
export class Proofreader {
  readonly #faults: string[] = [];

  constructor(
    private readonly player: Player,
    private readonly names: string[] = [],
  ) {}

  /**
   * `ready` is a selector for what shows that the screen is whole. A switch of language draws it
   * afresh, so `prepare` brings back whatever is not stored.
   */
  async read(screen: string, ready: string, prepare?: (edition: Edition) => Promise<unknown>) {
    const { page } = this.player;
    await page.locator(ready).first().waitFor();
    await resize(page, NARROWEST);
    await this.player.dismiss();
    for (const edition of [...EDITIONS].reverse()) {
      await switchTo(this.player, edition.tag);
      await page.locator(ready).first().waitFor();
      await prepare?.(edition);
      await page.evaluate(
        "document.querySelectorAll('details').forEach((it) => { it.open = true })",
      );
      const faults = await faultsOf(this.player, edition, this.names);
      this.#faults.push(...faults.map((fault) => `${screen}, ${edition.tag}: ${fault}`));
      const folder = process.env.SCREENSHOTS;
      if (folder) await page.screenshot({ path: `${folder}/${screen}-${edition.tag}.png` });
      await this.player.dismiss();
    }
  }

  finish(): void {
    ok(this.#faults.length === 0, this.#faults.join("\n"));
  }
}
