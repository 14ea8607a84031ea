// Moving a seat to another device, as the one that it leaves sees it.

import { invitationLink } from "../../state/match/invitations.ts";
import type { LiveMatch } from "../../state/match/live.ts";
import { href } from "../../state/route.ts";
import { isForThisDevice } from "../../state/sharing.ts";
import { Button } from "../../ui/Button.tsx";
import { LinkToSend } from "../../ui/LinkToSend.tsx";
import { say } from "../../words/say.ts";

export function Transfer({ match, invitation }: { match: LiveMatch; invitation: string }) {
  const link = invitationLink({ match: match.seat.match, invitation });
  const help = isForThisDevice(link) ? "page-match-link-local" : "page-match-transfer-help";
  function close() {
    match.transfer.value = undefined;
  }
  return (
    <div class="card narrow stack">
      <h1>{say("page-match-transfer-heading")}</h1>
      <LinkToSend link={link} help={say(help)}>
        <Button onPress={close}>{say("page-done")}</Button>
      </LinkToSend>
    </div>
  );
}

export function Moved() {
  return (
    <div class="card narrow stack" role="status">
      <h1>{say("page-match-moved")}</h1>
      <a class="button primary" href={href("")}>
        {say("page-go-home")}
      </a>
    </div>
  );
}
