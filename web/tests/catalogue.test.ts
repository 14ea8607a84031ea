// Holds every language's catalogue to the English one. It needs no build and no browser.

import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { FluentResource } from "@fluent/bundle";
import { entries, languageTags } from "../scripts/locales.ts";

/** The part of Fluent's syntax tree that matters here. */
interface Node {
  type?: string;
  name?: string;
  value?: unknown;
  selector?: Node;
  variants?: { key: Node; value: unknown }[];
}

/** The argument that chooses between wordings, and their keys. */
interface Choice {
  argument: string;
  keys: string[];
}

const CATEGORIES = ["zero", "one", "two", "few", "many"];

/** So many words in a row are no product's name, and no word that two languages share. */
const PROSE = /(?:\b[a-z]+ ){3}/;

async function parsed(tag: string): Promise<Map<string, unknown>> {
  const { body } = new FluentResource([...(await entries(tag)).values()].join("\n"));
  return new Map(body.map(({ id, value }) => [id, value]));
}

/** Every node of a pattern, and of the entries that it refers to. */
function nodes(pattern: unknown, all: Map<string, unknown>): Node[] {
  if (typeof pattern !== "object" || pattern === null) return [];
  const node: Node = pattern;
  const parts = node.type === "mesg" ? [all.get(node.name ?? "")] : Object.values(node);
  return [node, ...parts.flatMap((part) => nodes(part, all))];
}

function outline(id: string, all: Map<string, unknown>) {
  const found = nodes(all.get(id), all);
  const names = found.flatMap(({ type, name }) => (type === "var" ? `$${name}` : []));
  const choices = found.flatMap(({ selector, variants }): Choice | [] => {
    if (!variants) return [];
    return { argument: `$${selector?.name}`, keys: variants.map(({ key }) => String(key.value)) };
  });
  return { names: [...new Set(names)].sort().join(" "), choices };
}

/** `none` and `other` may be names, but no list of names has `one`, `few` or `many`. */
const isPlural = ({ keys }: Choice) => keys.some((key) => CATEGORIES.includes(key));

const english = await parsed("en");

for (const tag of await languageTags()) {
  const translated = await parsed(tag);
  const rules = new Intl.PluralRules(tag);
  const forms = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));

  function* faultsOf(id: string): Generator<string> {
    if (!english.has(id)) return yield "is not in English";
    if (!translated.has(id)) return yield "is missing, or is not well formed";
    const [source, text] = [english, translated].map((it) => JSON.stringify(it.get(id)));
    if (tag !== "en" && text === source && PROSE.test(text ?? "")) yield "is still in English";
    const [theirs, ours] = [outline(id, english), outline(id, translated)];
    if (ours.names !== theirs.names) yield `uses ${ours.names}, not ${theirs.names}`;
    for (const { argument, keys } of ours.choices.filter(isPlural)) {
      for (const form of forms) if (!keys.includes(form)) yield `has no [${form}] for ${argument}`;
    }
    for (const { argument, keys } of theirs.choices) {
      const offered = ours.choices.flatMap((it) => (it.argument === argument ? it.keys : []));
      const named = keys.filter((key) => key !== "other" && !CATEGORIES.includes(key));
      for (const key of named) if (!offered.includes(key)) yield `has no [${key}] for ${argument}`;
    }
  }

  test(`${tag} has every message, with its arguments, wordings and plural forms`, () => {
    const ids = new Set([...english.keys(), ...translated.keys()]);
    const faults = [...ids].flatMap((id) => [...faultsOf(id)].map((fault) => `${id} ${fault}`));
    deepEqual(faults, []);
  });
}
