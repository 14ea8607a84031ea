// What the player has brought to the Open screen, and has said of how to read it. It outlives the
// screen, so that Back finds it as it was left.

import { batch, signal } from "@preact/signals";
import type { Answers, ImportQuestion } from "../engine/protocol.ts";
import { isBackup } from "../platform/backup.ts";

/** One byte past the engine's limit is enough for it to say what a file is, or that it is too large. */
const MAX_BYTES = 1_000_001;

type Content = { name?: string } & ({ bytes: number[] } | { backup: Blob });

/** The player's choices, each empty until it is made. */
export interface Choices {
  rules: string;
  meanings: Record<string, string>;
  side: string;
  encoding: string;
  reveal: string;
}

const UNCHOSEN: Choices = { rules: "", meanings: {}, side: "", encoding: "", reveal: "" };

export const pasted = signal("");
export const content = signal<Content | null>(null);
export const choices = signal(UNCHOSEN);
/** Every question so far, so that an answer can be changed once the board has shown its effect. */
export const questions = signal<ImportQuestion[]>([]);

export function answers(): Answers {
  const { rules, meanings, side, encoding, reveal } = choices.value;
  const pairs = Object.entries(meanings).filter(([, meaning]) => meaning);
  return {
    rules: reveal ? `${rules} reveal=${reveal}` : rules,
    legend: pairs.map((pair) => pair.join("=")).join(" "),
    ...(side && { side }),
    ...(encoding && { encoding }),
  };
}

export function answer(change: Partial<Choices>): void {
  choices.value = { ...choices.value, ...change };
}

export function remember(question: ImportQuestion): void {
  const earlier = questions.peek().find(({ about }) => about === question.about);
  const merged =
    question.about === "signs" && earlier?.about === "signs"
      ? { ...question, signs: [...new Set([...earlier.signs, ...question.signs])] }
      : question;
  const others = questions.peek().map((it) => (it === earlier ? merged : it));
  questions.value = earlier ? others : [...others, merged];
}

/** What was said of one file is not said of the next. */
function bring(next: Content | null, isSame: boolean): void {
  batch(() => {
    if (!isSame && content.value) {
      choices.value = UNCHOSEN;
      questions.value = [];
    }
    content.value = next;
  });
}

function contentOf(start: Uint8Array, whole: Blob): Content {
  return isBackup(new TextDecoder().decode(start)) ? { backup: whole } : { bytes: [...start] };
}

/** Whether one key could have made the one text from the other. */
function isKeystroke(one: string, other: string): boolean {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  let same = 0;
  while (same < short.length && short[same] === long[same]) same += 1;
  return short.slice(same) === long.slice(same + 1);
}

export function paste(text: string): void {
  const isSame = !content.value?.name && isKeystroke(pasted.value, text);
  const start = new TextEncoder().encode(text).slice(0, MAX_BYTES);
  pasted.value = text;
  bring(text.trim() ? contentOf(start, new Blob([text])) : null, isSame);
}

export async function choose(file: File): Promise<void> {
  const start = new Uint8Array(await file.slice(0, MAX_BYTES).arrayBuffer());
  pasted.value = "";
  bring({ name: file.name, ...contentOf(start, file) }, false);
}
