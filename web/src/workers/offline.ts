// The service worker: keeps one whole build, in one language, so that the page opens with no network.

import { filesFor } from "../words/files.ts";

declare const self: ServiceWorkerGlobalScope;
/** Compiled in by scripts/bundle.ts, so every build has a different service worker. */
declare const BUILD: string;
declare const FILES: string[];

/** The page registers this worker for one language, and again whenever that changes. */
const LANGUAGE = new URL(self.location.href).searchParams.get("language") ?? "en";

/** Other sites, and other copies of this one, may share the origin and its caches. */
const PREFIX = `evil-battleship ${self.registration.scope} `;
const CACHE = PREFIX + BUILD;
const PATIENCE_MS = 2500;

/** Stores whatever the cache lacks of this build. */
async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  const files = filesFor(LANGUAGE, FILES);
  const kept = await Promise.all(files.map((file) => cache.match(file, { ignoreVary: true })));
  const missing = files.filter((_, index) => !kept[index]);
  await cache.addAll(missing.map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOlderBuilds(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The host's page, once all that it needs is here too. It rejects if that takes long. */
async function freshPage(url: string): Promise<Response> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const fresh = await fetch(url, { cache: "no-cache", redirect: "manual", signal });
  if (fresh.type === "opaqueredirect") return fresh;
  const text = await fresh.text();
  // An error page, or that of a network's gateway, has no such list.
  const needs = /name="needs" content="(.*?)"/.exec(text)?.[1];
  if (!fresh.ok || !needs) throw new Error("the host did not send the page");
  const cache = await caches.open(CACHE);
  const added = filesFor(LANGUAGE, needs.split(" ")).map(async (name) => {
    if (!(await cache.match(name, { ignoreVary: true })))
      await cache.add(new Request(name, { signal }));
  });
  await Promise.all(added);
  // The signal can still abort the response that it was given to, but not a copy.
  return new Response(text, fresh);
}

/** A new build shows on the very next visit, but only if the whole of it can be had. */
async function page(request: Request): Promise<Response> {
  try {
    return await freshPage(request.url);
  } catch {
    const kept = await caches.match("index.html", { cacheName: CACHE });
    // Some hosts redirect index.html to its folder, and a navigation refuses a redirected response.
    return kept ? new Response(kept.body, kept) : fetch(request);
  }
}

async function file(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

function isPage(url: string): boolean {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/index\.html$/, "") === self.registration.scope;
}

/** A build's files lie side by side. Anything deeper, such as the server's calls, is not ours. */
function isBesidePage(url: string): boolean {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/[^/]*$/, "") === self.registration.scope;
}

self.addEventListener("install", (event) =>
  event.waitUntil(store().then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!isBesidePage(request.url)) return;
  if (!isPage(request.url)) return event.respondWith(file(request));
  const response = page(request);
  event.respondWith(response);
  // A browser, or another site on the origin, may empty the cache and leave this worker installed.
  event.waitUntil(response.then(store).catch(console.warn));
});
