// The advisor's position, and the advice for it.

import { useMemo } from "preact/hooks";
import { ask, useRefined } from "../engine/ask.ts";
import type { AdvisorCommand, AdvisorView } from "../engine/protocol.ts";
import { insert } from "../platform/records.ts";
import { change } from "../platform/store.ts";
import { learning, profileText } from "./profiles.ts";
import { sessions } from "./session.ts";

/** The record of the position in use. Any other advisor's record is a copy. */
export const ADVISOR = "advisor";

export type Advisor = AdvisorView & { text: string; shared: string };

export const advisorSession = sessions(async (before, command?: AdvisorCommand) => {
  const { text, view, shared, teaching } = await ask("advisor", {
    text: before,
    command: command ?? null,
  });
  const alongside = teaching ? [await learning(teaching)] : [];
  return { text, view: { ...view, text, shared } satisfies Advisor, alongside };
}, "");

export type AdvisorSession = ReturnType<typeof advisorSession>;

/** The advice for this view and no other. Choosing a cell does not ask for it again. */
export function useAdvice(view: Advisor) {
  const { text, log, board, copying, volley, conflict, opponent } = view;
  const profile = profileText(view.profile_key);
  const asked = useMemo(
    () => ({ text, profile }),
    [log, board.lettering, copying, volley?.[0], opponent, profile],
  );
  return useRefined("advice", conflict ? null : asked, ({ heat }) => heat.exact);
}

/** Empties a position that cannot be read, and keeps it as a copy. */
export function setAside(id: string): Promise<void> {
  return change((records) => {
    const record = records.get(id);
    if (!record) return;
    records.set(id, { ...record, text: "" });
    insert(records, record);
  });
}
