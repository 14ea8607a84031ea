// The games that the advisor follows, and the advice for one.

import { useEffect } from "preact/hooks";
import { ask, glanceAhead, type Refined, useRefined } from "../engine/ask.ts";
import { EngineFailure } from "../engine/failure.ts";
import type {
  AdviceView,
  Advised,
  AdvisorCommand,
  AdvisorView,
  Beginning,
  SharedLog,
} from "../engine/protocol.ts";
import { nameOf } from "../platform/records.ts";
import { setSetting, setting } from "../platform/settings.ts";
import { list, replace } from "../platform/store.ts";
import { language, sayAll } from "../words/say.ts";
import { mention } from "./notices.ts";
import { learning, profileText } from "./profiles.ts";
import { sessions } from "./session.ts";

export const ADVISOR = "advisor";
/** The setting that holds the last answer to "Which game?". */
const LAST_CHOICE = "advised-game";

export type Advisor = AdvisorView & Omit<Advised, "view" | "teaching">;

/** The record of the game at this address. The first has the id from when there was only one. */
export function advisorId(name: string): string {
  return name === "1" ? ADVISOR : `${ADVISOR}/${name}`;
}

/** A game's number, as its address has it. A restored copy has a longer name. */
export function advisorName(id: string): string {
  return nameOf(id) || "1";
}

export const advisorSession = sessions(async (before, command?: AdvisorCommand) => {
  const { view, teaching, ...texts } = await ask("advisor", {
    text: before,
    command: command ?? null,
  });
  const alongside = teaching ? [await learning(teaching)] : [];
  return { text: texts.text, view: { ...view, ...texts } satisfies Advisor, alongside };
});

export type AdvisorSession = ReturnType<typeof advisorSession>;

/** Keeps a new game under the next number, and returns that. */
export async function beginGame(beginning: Beginning): Promise<string> {
  const names = list(ADVISOR).map(({ id }) => advisorName(id));
  const number = 1 + Math.max(0, ...names.filter((it) => /^\d{1,9}$/.test(it)).map(Number));
  const { text, view } = await ask("begin_advisor", { beginning, number });
  // Another tab may have taken the number meanwhile.
  if (!(await replace(advisorId(`${number}`), undefined, text))) return beginGame(beginning);
  if (view.notices.length > 0) mention(sayAll(view.notices));
  return `${number}`;
}

export function lastChoice(): string | undefined {
  return setting(LAST_CHOICE);
}

export async function chooseGame(choice: string): Promise<string> {
  const reads_cyrillic = language.value.tag === "ru";
  const name = await beginGame({ choice: { choice, reads_cyrillic } });
  setSetting(LAST_CHOICE, choice);
  return name;
}

/** The game that stands at this position, which is begun unless there is one. */
export async function gameAt(position: SharedLog): Promise<string> {
  const { shared } = await ask("begin_advisor", { beginning: { position }, number: 1 });
  for (const { id, text } of list(ADVISOR)) {
    const listed = await ask("listed_advisor", { text }).catch((error) => {
      if (error instanceof EngineFailure) throw error;
    });
    if (listed?.shared === shared) return advisorName(id);
  }
  return beginGame({ position });
}

/**
 * The advice for this view and no other. Once it has come, that for the likely next positions is
 * worked out, while the player is away in their game.
 */
export function useAdvice(view: Advisor): Refined<AdviceView> {
  const profile = profileText(view.profile_key);
  const asked = view.conflict || view.copying ? null : { text: view.bare, profile };
  const { value, ...rest } = useRefined("advice", asked, ({ advice }) => advice.heat.exact);
  const isIdle = !asked || (value !== undefined && !rest.refining);
  const likely = [...view.likely_next, ...(value?.likely_next ?? [])];
  useEffect(() => {
    if (isIdle) glanceAhead(likely.map((text) => ({ text, profile })));
  }, [isIdle, likely.join(), profile]);
  useEffect(() => () => glanceAhead([]), []);
  return { ...rest, value: value?.advice };
}
