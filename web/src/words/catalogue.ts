// Messages as words, from the catalogue in locales/. src/message/catalogue.rs does the same.

import { FluentBundle, FluentResource, type FluentValue } from "@fluent/bundle";
import type { Argument, Message } from "../engine/protocol.ts";

function capital(text: string): string {
  return text.replace(/^./u, (letter) => letter.toUpperCase());
}

function sentence(clause: string): string {
  return capital(clause) + (/[.?!]$/.test(clause) ? "" : ".");
}

/** The wording of messages by the catalogue that has this text. */
export function catalogue(source: string): (message: Message) => string {
  const bundle = new FluentBundle("en", {
    useIsolating: false,
    functions: {
      CAPITAL: ([text]: FluentValue[]) => capital(String(text)),
      SENTENCE: ([clause]: FluentValue[]) => sentence(String(clause)),
    },
  });
  bundle.addResource(new FluentResource(source));

  function text(argument: Argument): string {
    if (typeof argument !== "object") return argument.toLocaleString(bundle.locales);
    if (!Array.isArray(argument)) return word(argument);
    const most = argument.map(text);
    const last = most.pop() ?? "";
    if (most.length === 0) return last;
    return word({ id: "common-list", arguments: { most: most.join(", "), last } });
  }

  function word(message: Message): string {
    const pattern = bundle.getMessage(message.id)?.value;
    if (!pattern) throw new Error(`The catalogue has no ${message.id}.`);
    const values = Object.entries(message.arguments).map(([name, argument = ""]) => [
      name,
      typeof argument === "number" ? argument : text(argument),
    ]);
    return bundle.formatPattern(pattern, Object.fromEntries(values));
  }

  return word;
}
