// A test with a real `battleship serve`, and two browsers that reach it as on a home network.

import { deepEqual, ok } from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import type { Browser } from "playwright-core";
import { launchChromium } from "../scripts/chromium.ts";
import { DIST } from "../scripts/dist.ts";
import { nativeProgram } from "./native.ts";
import { Player } from "./player.ts";
import { newProfile, PHONE } from "./scenario.ts";
import { PATIENCE_MS } from "./waiting.ts";

/** The browsers are told that this name is loopback. They still treat it as insecure. */
const HOME_HOST = "battleship.test";

export class Server {
  #process: ChildProcess | undefined;
  port = 0;

  constructor(private readonly database: string) {}

  /** Starts on a free port, and on the same one after a `kill`. */
  async start(): Promise<void> {
    const flags = ["--listen", `127.0.0.1:${this.port}`, "--database", this.database];
    const child = spawn(nativeProgram(), ["serve", "--page", DIST, ...flags], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#process = child;
    const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
    const port = /:(\d+)\//.exec(line ?? "")?.[1];
    ok(port, `the server said: ${line}`);
    this.port = Number(port);
  }

  async kill(): Promise<void> {
    const child = this.#process;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }
}

export interface Table {
  ann: Player;
  bo: Player;
  server: Server;
  /** Another browser profile, which reaches the server by this name. */
  newDevice(host?: string): Promise<Player>;
}

const browsers: Promise<Browser>[] = [];
after(() => Promise.all(browsers.map(async (browser) => (await browser).close())));

export function refereed(name: string, play: (table: Table) => Promise<void>): void {
  test(name, { timeout: 5 * PATIENCE_MS }, async (t) => {
    const folder = await mkdtemp(join(tmpdir(), "battleship-"));
    const server = new Server(join(folder, "matches.db"));
    t.after(() => server.kill().then(() => rm(folder, { recursive: true })));
    await server.start();

    const faults: string[][] = [];
    async function newDevice(host = HOME_HOST): Promise<Player> {
      const which = faults.length % 2;
      const flags = ["--no-proxy-server", `--host-resolver-rules=MAP ${HOME_HOST} 127.0.0.1`];
      browsers[which] ??= launchChromium(flags);
      const url = `http://${host}:${server.port}/`;
      const profile = await newProfile(t, await browsers[which], url, PHONE);
      faults.push(profile.faults);
      profile.context.on("dialog", (question) => question.accept());
      return new Player(await profile.context.newPage(), url);
    }
    await play({ ann: await newDevice(), bo: await newDevice(), server, newDevice });
    deepEqual(faults.flat(), []);
  });
}
