// A test with a new browser profile and a host of its own.

import { deepEqual } from "node:assert/strict";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, type TestContext, test } from "node:test";
import type { Browser, BrowserContext, BrowserContextOptions } from "playwright-core";
import { launchChromium } from "../scripts/chromium.ts";
import { DIST, type Host, host } from "../scripts/dist.ts";
import { conditions } from "./conditions.ts";
import { lagEngine } from "./mishaps.ts";
import { Player } from "./player.ts";
import { PATIENCE_MS } from "./waiting.ts";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
/** With no service worker, every request goes to the host. */
export const NO_CACHE = { ...PHONE, serviceWorkers: "block" } as const;
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export interface Stage {
  player: Player;
  context: BrowserContext;
  site: Host;
  /** The copy of the build that the host serves. */
  folder: string;
  newTab(): Promise<Player>;
}

let browser: Promise<Browser> | undefined;
after(async () => (await browser)?.close());

/**
 * A new profile for the page at `url`. Its faults are uncaught errors, breaches of the content
 * security policy and requests to anywhere else.
 */
export async function newProfile(
  t: TestContext,
  browser: Browser,
  url: string,
  device: BrowserContextOptions,
): Promise<{ context: BrowserContext; faults: string[] }> {
  const context = await browser.newContext({
    reducedMotion: "reduce",
    locale: "en-US",
    timezoneId: "UTC",
    ...device,
  });
  t.after(() => context.close());
  context.setDefaultTimeout(PATIENCE_MS);

  await context.addInitScript(conditions());
  if (process.env.LAG_MS) await lagEngine(context, Number(process.env.LAG_MS));

  // The browser itself asks for the host's icon when it shows a file of plain text.
  const allowed = [url, "blob:", new URL("/favicon.ico", url).href];
  const isLocal = (sent: string) => allowed.some((start) => sent.startsWith(start));
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (line) => /security policy/i.test(line.text()) && faults.push(line.text()));
  context.on("request", (sent) => isLocal(sent.url()) || faults.push(sent.url()));
  return { context, faults };
}

/** Every scenario runs from a sub-folder of its host, and fails on any fault. */
export function scenario(
  name: string,
  play: (stage: Stage) => Promise<void>,
  device: BrowserContextOptions = PHONE,
): void {
  test(name, { timeout: 5 * PATIENCE_MS }, async (t) => {
    const folder = await mkdtemp(join(tmpdir(), "battleship-"));
    t.after(() => rm(folder, { recursive: true }));
    await cp(DIST, folder, { recursive: true });
    const site = await host(folder, 0, "/games/battleship/");
    t.after(() => site.server.close().closeAllConnections());

    browser ??= launchChromium();
    const permissions = ["clipboard-read", "clipboard-write"];
    const options = { permissions, ...device };
    const { context, faults } = await newProfile(t, await browser, site.url, options);

    const newTab = async () => new Player(await context.newPage(), site.url);
    await play({ player: await newTab(), context, site, folder, newTab });
    deepEqual(faults, []);
  });
}
