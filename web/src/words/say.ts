// All the words on the page come through here.

import type { Argument, Message } from "../engine/protocol.ts";
import { catalogue } from "./catalogue.ts";

/** Compiled in by scripts/bundle.ts. */
declare const CATALOGUE: string;

const word = catalogue(CATALOGUE);

/** The words of one of the engine's messages, or of one of the page's own, given by its id. */
export function say(
  message: Message | `page-${string}`,
  values: Record<string, Argument> = {},
): string {
  return word(typeof message === "string" ? { id: message, arguments: values } : message);
}

/** The words of those messages that are there. */
export function sayEach(messages: (Message | null | undefined | false)[]): string[] {
  return messages.flatMap((message) => (message ? say(message) : []));
}

/** The same, for sentences that run on in one paragraph. */
export function sayAll(sentences: (Message | null | undefined | false)[]): string {
  return sayEach(sentences).join(" ");
}
