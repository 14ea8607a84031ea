import { deepEqual, equal, match, ok } from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Route } from "playwright-core";
import { launchChromium } from "../scripts/chromium.ts";
import { compressedSize, DIST, largestDownload, PREVIEW, WEB } from "../scripts/dist.ts";
import type { Player } from "./player.ts";
import { EDITIONS } from "./proofreader.ts";
import { NO_CACHE, type Stage, scenario } from "./scenario.ts";
import { becomes, eventually } from "./waiting.ts";

async function visitOnce(player: Player): Promise<void> {
  await player.visit();
  await becomes(() => player.page.evaluate("navigator.serviceWorker.controller !== null"), true);
}

/** Leaves only the service worker's cache to load the page from. */
async function goOffline({ player, context, site }: Stage): Promise<void> {
  site.server.close().closeAllConnections();
  await context.setOffline(true);
  await (await context.newCDPSession(player.page)).send("Network.clearBrowserCache");
  await player.page.close();
}

test("all that a visitor downloads, in any language, is under 950 KB compressed", async () => {
  const bytes = await largestDownload();
  ok(bytes < 950_000, `it is ${bytes} bytes`);
});

scenario(
  "the first screen needs under 130 KB, and its Play waits for the engine",
  async ({ player, context }) => {
    const fetched = new Set<string>();
    context.on("requestfinished", (request) => fetched.add(request.url()));
    const engine = new Promise<Route>((asked) => context.route(/\.wasm$/, asked));
    await player.visit();
    await player.press("Play Stage 1 · The Harbour");
    await player.page.getByRole("banner").getByText("Loading").waitFor();
    await eventually(async () => ok([...fetched].some((url) => url.endsWith(".woff2"))));
    const names = [...fetched].map((url) => url.slice(player.url.length) || "index.html");
    const bytes = await compressedSize(names);
    ok(bytes < 130_000, `${names} come to ${bytes} bytes`);

    await (await engine).continue();
    await player.sees(/^Its ships dodge/);
  },
  NO_CACHE,
);

for (const { tag } of EDITIONS.slice(1)) {
  scenario(
    `the first screen needs under 130 KB in ${tag} too`,
    async ({ player, context }) => {
      const fetched = new Set<string>();
      context.on("request", (request) => fetched.add(request.url()));
      await context.route(/\.wasm$/, () => {});
      await player.visit();
      await player.page.locator(`html[lang=${tag}] main .button`).first().waitFor();
      await player.page.evaluate("document.fonts.ready");
      const names = [...fetched].map((url) => url.slice(player.url.length) || "index.html");
      const bytes = await compressedSize(names.filter((name) => !name.endsWith(".wasm")));
      ok(bytes < 130_000, `${names} come to ${bytes} bytes`);
    },
    { ...NO_CACHE, locale: tag },
  );
}

scenario(
  "it can be installed, with icons of the sizes that it claims",
  async ({ player, context }) => {
    await visitOnce(player);
    const devtools = await context.newCDPSession(player.page);
    const { errors, data = "" } = await devtools.send("Page.getAppManifest");
    deepEqual(errors, []);
    const icons: { src: string; sizes: string; purpose?: string }[] = JSON.parse(data).icons;
    deepEqual(
      icons.map(({ sizes, purpose = "any" }) => `${sizes} ${purpose}`),
      ["192x192 any", "512x512 any", "512x512 maskable"],
    );
    const apple = await player.page.locator("link[rel=apple-touch-icon]").getAttribute("href");
    for (const { src, sizes } of [...icons, { src: apple ?? "", sizes: "180x180" }]) {
      const drawn = await player.page.evaluate(async (src) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return `${width}x${height}`;
      }, src);
      equal(drawn, sizes, src);
    }
  },
);

scenario("after one visit it works offline", async (stage) => {
  await visitOnce(stage.player);
  await goOffline(stage);
  const player = await stage.newTab();
  await player.start();
  await player.fire("E5");
  await player.page.reload();
  await player.sees("1 shot");
  await player.advise();
  await player.sees(/^Shoot /);
});

scenario("a lost cache is filled again by the next visit", async (stage) => {
  const { page } = stage.player;
  const cached = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  await visitOnce(stage.player);
  const whole = await cached();
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((it) => caches.delete(it))),
  );
  await page.reload();
  await becomes(cached, whole);
  await goOffline(stage);
  await (await stage.newTab()).goHome();
});

scenario("a shared link has a title and a picture, which no visitor fetches", async (stage) => {
  const { player, site } = stage;
  const asked: string[] = [];
  site.server.on("request", ({ url = "" }) => asked.push(url));
  await visitOnce(player);
  ok(asked.some((url) => url.endsWith("icon-512.png")));
  ok(!asked.some((url) => url.endsWith(PREVIEW)));

  const tag = (name: string) => player.page.locator(`[property="og:${name}"]`);
  equal(await tag("title").getAttribute("content"), "Evil Battleship");
  const address = new URL((await tag("image").getAttribute("content")) ?? "", site.url);
  const png = Buffer.from(await (await fetch(address)).arrayBuffer());
  deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1200, 630]);
});

scenario("it links to the licence of every package and crate in it", async ({ player }) => {
  await player.visit("#more");
  await player.follow("Licences");
  await player.page.waitForURL(/licences\.txt$/);
  const text = await player.page.locator("body").innerText();
  const { dependencies } = JSON.parse(await readFile(join(WEB, "package.json"), "utf8"));
  for (const name of [...Object.keys(dependencies), "signals-core", "serde_json", "encoding_rs"]) {
    ok(text.includes(name), name);
  }
  ok(text.includes("Apache License"));
});

scenario("installed on an iPhone, it says how to bring games over", async ({ player, context }) => {
  await player.goHome();
  await player.counts(player.page.getByText("storage of its own"), 0);
  await context.addInitScript("navigator.standalone = true");
  await player.page.reload();
  await player.follow(/^Bring your games over/);
  await player.sees(/storage of its own.*Back up everything/);
});

test("opened from a disk, it says that a host is needed", async (t) => {
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage({ locale: "en-US" });
  await page.goto(pathToFileURL(join(DIST, "index.html")).href);
  match(await page.locator("#app").innerText(), /opened as a file.*web\/serve/);
});

scenario("a new build replaces the cached one", async (stage) => {
  const { player, folder, context } = stage;
  const cacheNames = () => player.page.evaluate(() => caches.keys());
  await visitOnce(player);
  const [old = ""] = await cacheNames();
  const build = old.slice(old.lastIndexOf(" ") + 1);

  for (const [file, from, to] of [
    ["index.html", "<body", '<body id="new"'],
    ["offline.js", build, "next"],
  ] as const) {
    const text = await readFile(join(folder, file), "utf8");
    await writeFile(join(folder, file), text.replace(from, to));
  }
  // The service worker gives up on a slow host, which a busy machine must not pass for.
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent("serviceworker"));
  await worker.evaluate("AbortSignal.timeout = () => new AbortController().signal; 0");
  await player.page.reload();
  await player.counts("body#new", 1);
  await becomes(cacheNames, [old.replace(build, "next")]);

  await goOffline(stage);
  const later = await stage.newTab();
  await later.visit();
  await later.sees("It cheats");
  await later.counts("body#new", 1);
});

scenario("a network cut during an update leaves the stored build working", async (stage) => {
  const { player, folder } = stage;
  await visitOnce(player);
  await player.start();
  await player.fire("E5");
  // The new build's page arrives, and its script never does.
  const page = await readFile(join(folder, "index.html"), "utf8");
  await writeFile(join(folder, "index.html"), page.replaceAll(/page-\w+\.js/g, "page-NEXT.js"));
  await player.page.reload();
  await player.fire("F6");
  await player.sees("2 shots");
});
