// Some of a view lasts only for one visit to its screen: above all, which of two friends is
// looking. So a view is drawn only during the visit that it was made for.

import { useEffect } from "preact/hooks";
import { EngineFailure, retries } from "../engine/failure.ts";
import type { Replacement } from "../platform/store.ts";
import { report } from "./notices.ts";
import { type Route, route } from "./route.ts";
import { Outdated, type Session, type SessionState, sessions } from "./session.ts";

export type Visited<Reply> = Reply & { visit: Route };

/** Sessions whose step is given the last reply of this visit. The command null only looks. */
export function visitedSessions<Command, Reply extends { text: string }>(
  step: (
    text: string,
    command: Command | null,
    last?: Reply,
  ) => Promise<Reply & { alongside?: Replacement[] }>,
) {
  return sessions<Command | null, Visited<Reply>>(async (text, command = null, shown) => {
    const visit = route.peek();
    const reply = await step(text, command, shown?.visit === visit ? shown : undefined);
    return { text: reply.text, view: { ...reply, visit }, alongside: reply.alongside };
  });
}

export function useVisit<Command, Reply>(
  session: Session<Command | null, Visited<Reply>>,
): SessionState<Reply> {
  const { shown } = session;
  const isStale = shown !== undefined && shown.visit !== route.value;
  const retried = retries.value;
  useEffect(() => {
    if (isStale) session.send(null).catch(reportUnasked);
  }, [session, shown, isStale, retried]);
  return isStale ? { status: "loading" } : session.state.value;
}

/** For a command that the page gave itself. The frame shows a failure, and another tab is none. */
export function reportUnasked(error: unknown): void {
  if (!(error instanceof Outdated || error instanceof EngineFailure)) report(error);
}
