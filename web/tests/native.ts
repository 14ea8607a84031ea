// The terminal program, built from this checkout, for the page to be compared with.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WEB } from "../scripts/dist.ts";

let program = process.env.BATTLESHIP;

function build(): string {
  const cargo = ["build", "--quiet", "--locked", "--bin", "battleship", "--message-format=json"];
  const messages = execFileSync("cargo", cargo, { cwd: join(WEB, ".."), encoding: "utf8" });
  const built = messages
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return built.find(({ executable }) => executable).executable;
}

export function nativeProgram(): string {
  program ??= build();
  return program;
}

function run(args: string[], input: string, env: NodeJS.ProcessEnv = {}): string {
  const options = { env: { ...process.env, ...env }, input };
  return execFileSync(nativeProgram(), args, { ...options, encoding: "utf8", stdio: "pipe" });
}

/** What a command such as `verify` makes of a file. It throws unless that succeeds. */
export function nativeReport(command: string, file: string) {
  return JSON.parse(run([...command.split(" "), "--json"], file));
}

/** The save that the line dialogue leaves after these lines, in a new game or a resumed one. */
export function nativeGame(start: { flags: string } | { save: string }, lines: string[]): string {
  const data = mkdtempSync(join(tmpdir(), "battleship-"));
  try {
    const given = join(data, "given.json");
    if ("save" in start) writeFileSync(given, start.save);
    const flags = "save" in start ? ["--resume", given] : ["--no-debug", ...start.flags.split(" ")];
    run(["play", "--plain", ...flags], `${lines.join("\n")}\n`, { XDG_DATA_HOME: data });
    return readFileSync(join(data, "evil-battleship/saves/game-1.json"), "utf8");
  } finally {
    rmSync(data, { recursive: true });
  }
}
