// What is known of each opponent, and of the player. Each profile has a record of its own.

import { ask } from "../engine/ask.ts";
import type { Teaching } from "../engine/protocol.ts";
import type { TextRecord } from "../platform/records.ts";
import { change, list, type Replacement, read, replace } from "../platform/store.ts";
import { say } from "../words/say.ts";
import { updateOf } from "./effects.ts";

export const PROFILE = "profile";
/** The key of what the computer has learnt of the player. */
export const PLAYER = "me";

/** The empty text is a profile that has not been begun. */
export function profileText(key: string | null): string {
  return read(`${PROFILE}/${key}`)?.text ?? "";
}

/** Makes a change to a profile. One that cannot be read is left as it is, and this rejects. */
export async function teach(teaching: Teaching | null): Promise<void> {
  if (!teaching) return;
  const id = `${PROFILE}/${teaching.key}`;
  const base = read(id)?.text;
  const text = await ask("learn", { text: base ?? "", lesson: teaching.lesson });
  if (text && !(await replace(id, base, text))) await teach(teaching);
}

/** The same change, to be stored along with the move that caused it. */
export function learning({ key, lesson }: Teaching): Promise<Replacement> {
  return updateOf(`${PROFILE}/${key}`, (text) => ask("learn", { text, lesson }));
}

/** Forgets one game of a profile, or the whole of it. Games that have begun forget it too. */
export async function forget({ id, text }: TextRecord, number: number | null): Promise<void> {
  const games = list("game");
  const { profile, saves } = await ask("forget", {
    text,
    number,
    saves: games.map((it) => it.text),
  });
  const isDone = await change((records) => {
    const record = records.get(id);
    if (record?.text !== text || games.some((it) => records.get(it.id)?.text !== it.text))
      return false;
    if (number === null) records.delete(id);
    else records.set(id, { ...record, text: profile, changed: Date.now() });
    for (const [index, game] of games.entries()) {
      const save = saves[index];
      if (save) records.set(game.id, { ...game, text: save });
    }
    return true;
  });
  if (!isDone) throw new Error(say("page-outdated"));
}

/** The lesson that adds a profile's games to those of the profile with its name. */
export function lessonOf(text: string): Promise<Teaching | null> {
  return ask("lesson_of_profile", { text });
}

/** The id of the record that a profile with this text belongs in. */
export async function profileId(text: string): Promise<string> {
  return `${PROFILE}/${(await ask("profile", { text, is_studied: false })).key}`;
}

/** One profile's text, with the games of another. */
export async function mergeProfiles(text: string, other: string): Promise<string> {
  const teaching = await lessonOf(other);
  return teaching ? ask("learn", { text, lesson: teaching.lesson }) : text;
}
