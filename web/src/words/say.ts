// All the words on the page come through here.

import { computed, signal } from "@preact/signals";
import type { Argument, Message } from "../engine/protocol.ts";
import { catalogue, type Wording } from "./catalogue.ts";
import type { Language } from "./files.ts";

const spoken = signal<{ language: Language; word: Wording }>();

function current() {
  if (!spoken.value) throw new Error("Nothing can be said while modules load, before the words.");
  return spoken.value;
}

/** The language on the screen. A component that says anything follows it. */
export const language = computed(() => current().language);

/** Says everything from now on by this catalogue. It throws if the text is not one. */
export function speak(language: Language, source: string): void {
  const word = catalogue(language.tag, source);
  word({ id: "page-title", arguments: {} });
  spoken.value = { language, word };
}

/** A number or a list, as the language writes it. */
export function sayValue(value: Argument): string {
  return current().word(value);
}

/** A day and a time of day, in the ways of the device's region if it speaks the language. */
export function sayTime(time: number): string {
  const { tag } = language.value;
  const locale = navigator.languages.find((it) => it.startsWith(`${tag}-`)) ?? tag;
  const words = new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  // Keeps "AM" with its time.
  return words.replace(/(?<=:\d\d) /, "\u00a0");
}

/** The words of one of the engine's messages, or of one of the page's own, given by its id. */
export function say(
  message: Message | `page-${string}`,
  values: Record<string, Argument> = {},
): string {
  return sayValue(typeof message === "string" ? { id: message, arguments: values } : message);
}

/** The words of those messages that are there. */
export function sayEach(messages: (Message | null | undefined | false)[]): string[] {
  return messages.flatMap((message) => (message ? say(message) : []));
}

/** The same, for sentences that run on in one paragraph. */
export function sayAll(sentences: (Message | null | undefined | false)[]): string {
  return sayEach(sentences).join(" ");
}
