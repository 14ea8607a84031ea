import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { WEB } from "../scripts/dist.ts";
import { catalogueSource } from "../scripts/locales.ts";
import { catalogue } from "../src/words/catalogue.ts";

const source = await catalogueSource("en");

test("the catalogue has exactly the messages that the page says", async () => {
  const names = await readdir(join(WEB, "src"), { recursive: true });
  const scripts = names.filter((name) => /\.(tsx?|html|webmanifest)$/.test(name));
  const paths = [...scripts.map((name) => join("src", name)), "engine/src/lib.rs"];
  const code = await Promise.all(paths.map((path) => readFile(join(WEB, path), "utf8")));
  const said = new Set(code.join().match(/(?<=["{])page-[a-z0-9-]+(?=["}])/g));
  assert.deepEqual([...said].sort(), [...(source.match(/^page-[a-z0-9-]+/gm) ?? [])].sort());
});

test("lists, numbers and nested messages read as they do in the terminal", () => {
  const shots = { id: "common-shots", arguments: { count: 1 } };
  const message = { id: "common-sentence", arguments: { clause: ["é", 1000, shots] } };
  assert.equal(catalogue("en", source)(message), "É, 1,000 and 1 shot.");
});
