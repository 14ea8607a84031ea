// Where the built page is, how large it is, and a file host for it.

import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { instantiate } from "../src/engine/instance.ts";
import type { MenuView } from "../src/engine/protocol.ts";
import { filesFor, languageOf } from "../src/words/files.ts";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const DIST = join(WEB, "dist");

export const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** The picture of a shared link, which only the apps that show such links fetch. */
export const PREVIEW = "preview.png";

/** The files that any visitor may download. */
export async function visitorsFiles(): Promise<string[]> {
  return (await readdir(DIST)).filter((name) => name !== PREVIEW).sort();
}

/** The bytes of these files, each compressed as a host would send it. */
export async function compressedSize(names: string[]): Promise<number> {
  const paths = names.map((name) => join(DIST, name));
  const files = await Promise.all(paths.map((path) => readFile(path)));
  return files.reduce((total, file) => total + gzipSync(file).length, 0);
}

/** The same for all that one visitor downloads, in the language where that is most. */
export async function largestDownload(): Promise<number> {
  const names = await visitorsFiles();
  const tags = new Set(names.flatMap((name) => languageOf(name) ?? []));
  const sizes = [...tags].map((tag) => compressedSize(filesFor(tag, names)));
  return Math.max(...(await Promise.all(sizes)));
}

export async function builtEngine(): Promise<string> {
  const name = (await readdir(DIST)).find((file) => file.endsWith(".wasm"));
  if (!name) throw new Error("Run web/build first.");
  return name;
}

/** Asks the built engine for its menu. */
export async function builtMenu(): Promise<MenuView> {
  const module = new WebAssembly.Module(await readFile(join(DIST, await builtEngine())));
  return JSON.parse(instantiate(module)('{"menu":{}}').reply).ok;
}

export interface Host {
  server: Server;
  url: string;
}

/** Serves the files directly in `folder`, and nothing else, on loopback under the path `base`. */
export async function host(folder: string, port: number, base = "/"): Promise<Host> {
  const server = createServer(async (request, response) => {
    const path = request.url?.split("?")[0];
    const wanted = path === base ? `${base}index.html` : path;
    const files = await readdir(folder).catch(() => []);
    const file = files.find((name) => base + name === wanted);
    const body = file && (await readFile(join(folder, file)).catch(() => undefined));
    if (!body) return response.writeHead(404).end("Not found\n");
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    return response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}` };
}
