// A test with a new browser profile and a host of its own.

import { deepEqual } from "node:assert/strict";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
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
 * Every scenario runs from a sub-folder of its host, and fails on an uncaught error, a breach of
 * the content security policy or a request to anywhere else.
 */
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
    const place = { locale: "en-US", timezoneId: "UTC" };
    const options = { reducedMotion: "reduce", ...place, permissions, ...device } as const;
    const context = await (await browser).newContext(options);
    t.after(() => context.close());
    context.setDefaultTimeout(PATIENCE_MS);

    await context.addInitScript(conditions());
    if (process.env.LAG_MS) await lagEngine(context, Number(process.env.LAG_MS));

    // The browser itself asks for the host's icon when it shows a file of plain text.
    const allowed = [site.url, "blob:", new URL("/favicon.ico", site.url).href];
    const isLocal = (url: string) => allowed.some((start) => url.startsWith(start));
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on(
      "console",
      (line) => /security policy/i.test(line.text()) && faults.push(line.text()),
    );
    context.on("request", (sent) => isLocal(sent.url()) || faults.push(sent.url()));

    const newTab = async () => new Player(await context.newPage(), site.url);
    await play({ player: await newTab(), context, site, folder, newTab });
    deepEqual(faults, []);
  });
}
