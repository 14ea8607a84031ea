import { hasReferee } from "../../platform/referee.ts";
import { href } from "../../state/route.ts";
import { Door } from "../../ui/Door.tsx";
import { say } from "../../words/say.ts";
import { YourTurn } from "../match/YourTurn.tsx";

/** Every way to play a friend that this host allows. */
export function FriendsScreen() {
  return (
    <div class="ways narrow stack">
      <h1>{say("page-friends")}</h1>
      <YourTurn />
      {hasReferee && (
        <>
          <h2>{say("page-friends-two-devices")}</h2>
          <Door to={href("invite", "match")} icon="people" title={say("page-match")}>
            {say("page-match-door")}
          </Door>
          <Door to={href("invite", "duel")} icon="advisor" title={say("page-duel")}>
            {say("page-duel-door")}
          </Door>
          <h2>{say("page-friends-other-ways")}</h2>
        </>
      )}
      <Door to={href("one-screen")} icon="rotate" title={say("page-one-screen")}>
        {say("page-one-screen-door")}
      </Door>
      <Door to={href("challenge")} icon="link" title={say("page-challenge")}>
        {say("page-challenge-door")}
      </Door>
    </div>
  );
}
