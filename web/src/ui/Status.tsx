// What stands in for a screen that is not ready, or never will be.

import type { ComponentChildren } from "preact";
import { href } from "../state/route.ts";
import type { SessionState } from "../state/session.ts";
import { say } from "../words/say.ts";

export function Failed({ cause, children }: { cause: string; children?: ComponentChildren }) {
  return (
    <div class="card stack narrow">
      <h1>{say("page-failed")}</h1>
      <p role="alert">{cause}</p>
      <a class="button primary" href={href("")}>
        {say("page-go-home")}
      </a>
      {children}
    </div>
  );
}

export function Waiting({ error, what = say("page-loading") }: { error?: string; what?: string }) {
  if (error) return <Failed cause={error} />;
  return (
    <p class="waiting working" role="status">
      {what}
    </p>
  );
}

interface UnreadyProps {
  state: Exclude<SessionState<unknown>, { status: "ready" }>;
  /** What to say if there is no such record. */
  missing: string;
}

export function Unready({ state, missing }: UnreadyProps) {
  if (state.status === "loading") return <Waiting />;
  return <Failed cause={state.status === "missing" ? missing : state.cause} />;
}
