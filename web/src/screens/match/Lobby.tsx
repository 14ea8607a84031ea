// A match that waits for the other player, to join or to place a fleet.

import { Board } from "../../board/Board.tsx";
import { invitationLink } from "../../state/match/invitations.ts";
import { go } from "../../state/route.ts";
import { isForThisDevice } from "../../state/sharing.ts";
import { Button } from "../../ui/Button.tsx";
import { LinkToSend } from "../../ui/LinkToSend.tsx";
import { say } from "../../words/say.ts";
import { Connection, type MatchProps, SeatDetails } from "./parts.tsx";

export function Lobby(props: MatchProps) {
  const { match, seat, view, screen } = props;
  return (
    <div class="lobby card narrow stack">
      <h1>{say(view.title)}</h1>
      <p>{say(view.status)}</p>
      <Connection match={match} />
      {view.phase === "waiting" && <Invitation {...props} />}
      {screen.own && (
        <section class="own">
          <Board label={say("page-your-waters")} board={screen.own} />
        </section>
      )}
      {!view.duel && (
        <Button onPress={() => go("match", `${seat.name}/place`)}>
          {say(screen.own ? "page-match-place-again" : "page-match-place-early")}
        </Button>
      )}
      <p class="aside">{say("page-match-come-back")}</p>
      <p class="aside">{say(screen.rules)}</p>
      <SeatDetails {...props} />
    </div>
  );
}

function Invitation({ match, seat: { match: id, invitation }, view }: MatchProps) {
  // A seat that was moved here did not bring its invitation.
  if (!invitation) {
    return (
      <Button look="primary" icon="link" onPress={() => match.invite()}>
        {say("page-match-new-invitation")}
      </Button>
    );
  }
  const link = invitationLink({ match: id, invitation });
  return (
    <LinkToSend
      link={link}
      help={say(isForThisDevice(link) ? "page-match-link-local" : "page-match-link-help")}
      words={say(view.duel ? "page-duel-words" : "page-match-words")}
    />
  );
}
