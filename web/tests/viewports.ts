// The smallest screens that the page is laid out for.

import { ok } from "node:assert/strict";
import type { Page } from "playwright-core";
import { becomes } from "./waiting.ts";

/** Waits until the page has been laid out for the new size. */
export async function resize(page: Page, size: { width: number; height: number }): Promise<void> {
  await page.setViewportSize(size);
  // A blank page is laid out for a desktop, and the next is laid out afresh.
  if (page.url() === "about:blank") return;
  const query = `(width: ${size.width}px) and (height: ${size.height}px)`;
  await becomes(() => page.evaluate((query) => matchMedia(query).matches, query), true, query);
  await page.evaluate("document.fonts.ready");
}

export async function forEachSmallPhone(page: Page, check: () => Promise<void>): Promise<void> {
  for (const viewport of [
    { width: 320, height: 568 },
    { width: 375, height: 553 },
    { width: 667, height: 375 },
  ]) {
    await resize(page, viewport);
    await check();
  }
}

/** Asserts that the whole of each of these shows, with the page at its top. */
export async function isInView(page: Page, ...selectors: string[]): Promise<void> {
  const { width = 0, height = 0 } = page.viewportSize() ?? {};
  for (const selector of selectors) {
    const box = await page.locator(selector).first().boundingBox();
    const scrolled = await page.evaluate(() => scrollY);
    const fits =
      box && scrolled === 0 && box.x + box.width <= width && box.y + box.height <= height;
    ok(fits, `${selector} at ${width}x${height}: ${JSON.stringify({ box, scrolled })}`);
  }
}
