// Moving a seat to another device, as the one that it leaves sees it.

import { useState } from "preact/hooks";
import { invitationLink } from "../../state/match/invitations.ts";
import type { LiveMatch } from "../../state/match/live.ts";
import { goBack, href } from "../../state/route.ts";
import { isForThisDevice } from "../../state/sharing.ts";
import { Button } from "../../ui/Button.tsx";
import { Detour } from "../../ui/Detour.tsx";
import { LinkToSend } from "../../ui/LinkToSend.tsx";
import { say } from "../../words/say.ts";

export function Transfer({ match }: { match: LiveMatch }) {
  // Kept in the history, since a reload that asked for another would spoil the link that was sent.
  const [invitation, setInvitation] = useState<string | undefined>(history.state?.invitation);
  async function offer() {
    const invitation = await match.offerSeat();
    history.replaceState({ ...history.state, invitation }, "");
    setInvitation(invitation);
  }
  if (!invitation) return <Detour lead={offer} />;
  const link = invitationLink({ match: match.seat.match, invitation });
  const help = isForThisDevice(link) ? "page-match-link-local" : "page-match-transfer-help";
  return (
    <div class="card narrow stack">
      <h1>{say("page-match-transfer-heading")}</h1>
      <LinkToSend link={link} help={say(help)}>
        <Button onPress={() => goBack("match", match.name)}>{say("page-done")}</Button>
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
