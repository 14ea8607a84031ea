// What the player has brought to the Open screen, and has said of how to read it. It outlives the
// screen, so that Back finds it as it was left.

import { batch, signal } from "@preact/signals";
import type { Answers, ImportQuestion } from "../engine/protocol.ts";
import { isBackup } from "../platform/backup.ts";
import { decode } from "../platform/decode.ts";

/** The engine refuses anything larger, by its size. */
const MAX_BYTES = 1_000_000;
/** Enough for the engine to tell what kind of file it is. */
const START_BYTES = 32;

interface Input {
  text: string;
  start: number[];
  size: number;
}

type Content = { name?: string; file?: File } & ({ input: Input } | { backup: Blob });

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
  const { rules, meanings, side, reveal } = choices.value;
  const pairs = Object.entries(meanings).filter(([, meaning]) => meaning);
  return {
    rules: reveal ? `${rules} reveal=${reveal}` : rules,
    legend: pairs.map((pair) => pair.join("=")).join(" "),
    ...(side && { side }),
  };
}

export function answer(change: Partial<Choices>): void {
  choices.value = { ...choices.value, ...change };
}

/** Reads the file again, in the encoding that the player has named. */
export async function reread(encoding: string): Promise<void> {
  const file = content.value?.file;
  answer({ encoding });
  const again = file && (await read(file, encoding));
  if (again && content.value?.file === file && choices.value.encoding === encoding)
    content.value = again;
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

function contentOf(text: string, start: number[], whole: Blob): Content {
  return isBackup(text) ? { backup: whole } : { input: { text, start, size: whole.size } };
}

async function read(file: File, encoding = ""): Promise<Content> {
  const start = new Uint8Array(await file.slice(0, START_BYTES).arrayBuffer());
  const text = await decode(file.slice(0, MAX_BYTES), encoding);
  return { name: file.name, file, ...contentOf(text, [...start], file) };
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
  const within = new TextDecoder().decode(new TextEncoder().encode(text).slice(0, MAX_BYTES));
  pasted.value = text;
  bring(text.trim() ? contentOf(within, [], new Blob([text])) : null, isSame);
}

export async function choose(file: File): Promise<void> {
  const chosen = await read(file);
  pasted.value = "";
  bring(chosen, false);
}
