// Which language the page speaks: the device's, unless the player has chosen another.

import { computed, signal } from "@preact/signals";
import type { Language } from "../words/files.ts";
import { language, say, speak } from "../words/say.ts";
import { fileAddress } from "./oneFile.ts";
import { setSetting, setting } from "./settings.ts";

/** Compiled in by scripts/bundle.ts, with English first. */
declare const LANGUAGES: [Language, ...Language[]];

export const languages = LANGUAGES;

const known = (locale = "") => languages.find(({ tag }) => tag === locale.split("-")[0]);
const askDevice = () => navigator.languages.map((it) => known(it)).find(Boolean) ?? languages[0];
const deviceLanguage = signal(askDevice());

export const preferredLanguage = computed(() => known(setting("language")) ?? deviceLanguage.value);

async function fetchWords({ words }: Language): Promise<string> {
  const response = await fetch(fileAddress(words));
  if (!response.ok) throw new Error(`${words}: ${response.status}`);
  return response.text();
}

let latest: Language | undefined;

/** Gives way to any later call, so that a slow download cannot undo a later choice. */
async function load(wanted: Language): Promise<boolean> {
  latest = wanted;
  const source = await fetchWords(wanted);
  if (latest === wanted) speak(wanted, source);
  return latest === wanted;
}

/** Offline, only the languages that were shown before can be had. */
async function loadAny([first, ...others]: Language[]): Promise<unknown> {
  if (!first) throw new Error("No language could be downloaded.");
  return load(first).catch(() => loadAny(others));
}

/** Nothing changes unless the language can be had. */
export async function chooseLanguage(chosen: Language): Promise<void> {
  const isShown = await load(chosen).catch((cause) => {
    throw new Error(say("page-language-not-downloaded", { language: chosen.name }), { cause });
  });
  if (isShown) setSetting("language", chosen === deviceLanguage.value ? null : chosen.tag);
}

/** Resolves once there are words to say, and from then on follows the device and other tabs. */
export async function followLanguage(): Promise<void> {
  const first = preferredLanguage.value;
  await loadAny([first, ...languages.filter((it) => it !== first)]);
  addEventListener("languagechange", () => {
    deviceLanguage.value = askDevice();
  });
  preferredLanguage.subscribe((wanted) => {
    if (wanted !== latest) load(wanted).catch(console.warn);
  });
  language.subscribe(({ tag, manifest }) => {
    document.documentElement.lang = tag;
    document.title = say("page-tab-title");
    document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest);
  });
}
