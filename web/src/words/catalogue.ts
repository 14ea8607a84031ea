// Messages as words, from the catalogue in locales/. src/message/catalogue.rs does the same.

import { FluentBundle, FluentResource, type FluentValue } from "@fluent/bundle";
import type { Argument, Message } from "../engine/protocol.ts";

function capital(text: string): string {
  return text.replace(/^./u, (letter) => letter.toUpperCase());
}

function small(text: string): string {
  return text.replace(/^./u, (letter) => letter.toLowerCase());
}

function sentence(clause: string): string {
  return capital(clause) + (/[.?!]$/.test(clause) ? "" : ".");
}

const SIGNS: Record<string, string> = {
  ",": "language-group-sign",
  ".": "language-decimal-sign",
  "%": "language-percent-sign",
};

/** The words of a message, or of anything else that a message can mention. */
export type Wording = (argument: Argument) => string;

/** The wording by one language's catalogue, which has this text. */
export function catalogue(tag: string, source: string): Wording {
  const bundle = new FluentBundle(tag, {
    useIsolating: false,
    functions: {
      CAPITAL: ([text]: FluentValue[]) => capital(String(text)),
      SMALL: ([text]: FluentValue[]) => small(String(text)),
      SENTENCE: ([clause]: FluentValue[]) => sentence(String(clause)),
    },
  });
  bundle.addResource(new FluentResource(source));

  function text(argument: Argument): string {
    if (typeof argument !== "object") return argument.toLocaleString(bundle.locales);
    if ("numeral" in argument) return [...argument.numeral].map(sign).join("");
    if (!Array.isArray(argument)) return word(argument);
    const most = argument.map(text);
    const last = most.pop() ?? "";
    if (most.length === 0) return last;
    return word({ id: "common-list", arguments: { most: most.join(", "), last } });
  }

  function sign(english: string): string {
    const id = SIGNS[english];
    return id ? word({ id, arguments: {} }) : english;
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

  return text;
}
