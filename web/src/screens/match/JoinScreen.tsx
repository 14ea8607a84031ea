// Where an invitation leads.

import { useEffect, useState } from "preact/hooks";
import type { InvitationView } from "../../engine/protocol.ts";
import { Refusal, Unanswered } from "../../platform/referee.ts";
import { setting } from "../../platform/settings.ts";
import { accept, type Invitation, lookAt, readInvitation } from "../../state/match/invitations.ts";
import { mention } from "../../state/notices.ts";
import { forward, href, unlessLeft } from "../../state/route.ts";
import { Button } from "../../ui/Button.tsx";
import { Form } from "../../ui/Form.tsx";
import { Failed, Waiting } from "../../ui/Status.tsx";
import { say } from "../../words/say.ts";
import { NameField } from "../setup/Setup.tsx";

export function JoinScreen({ detail }: { detail: string }) {
  const link = readInvitation(detail);
  return link ? <Join link={link} /> : <Failed cause={say("page-match-link-cut")} />;
}

function Join({ link }: { link: Invitation }) {
  const [found, setFound] = useState<InvitationView | Error>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const skip = unlessLeft(forward);
    setFound(undefined);
    lookAt(link).then((it) => {
      if ("offer" in it) return setFound(it.offer);
      skip("match", it.seat.name);
      if (it.seat.invitation === link.invitation) mention(say("page-match-own-invitation"));
    }, setFound);
  }, [tries]);

  if (!found) return <Waiting />;
  if (found instanceof Error) return <Closed error={found} onRetry={() => setTries(tries + 1)} />;

  async function join() {
    const skip = unlessLeft(forward);
    try {
      skip("match", (await accept(link, setting("name") ?? "")).name);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setFound(error);
    }
  }

  return (
    <Form class="card narrow stack" onSubmit={join}>
      <h1>{say(found.duel ? "page-duel" : "page-match")}</h1>
      <p>{say(found.text)}</p>
      <p class="aside">{say(found.rules)}</p>
      {!found.is_transfer && <NameField label={say("page-your-name")} of="name" />}
      <button type="submit" class="button primary large">
        {say(found.is_transfer ? "page-match-transfer-accept" : "page-match-join")}
      </button>
    </Form>
  );
}

function Closed({ error, onRetry }: { error: Error; onRetry(): void }) {
  if (!(error instanceof Refusal && error.code === "invitation_spent")) {
    return (
      <Failed cause={error.message}>
        {error instanceof Unanswered && <Button onPress={onRetry}>{say("page-try-again")}</Button>}
      </Failed>
    );
  }
  return (
    <div class="card narrow stack">
      <h1>{say("page-match-spent")}</h1>
      <p>{say("page-match-spent-help")}</p>
      <a class="button primary" href={href("friends")}>
        {say("page-match-start-own")}
      </a>
    </div>
  );
}
