// What several phases of a match show.

import type { MatchScreen, MatchView } from "../../engine/protocol.ts";
import type { LiveMatch } from "../../state/match/live.ts";
import type { Seat } from "../../state/match/seats.ts";
import { go } from "../../state/route.ts";
import { Button } from "../../ui/Button.tsx";
import { say } from "../../words/say.ts";

export interface MatchProps {
  match: LiveMatch;
  seat: Seat;
  view: MatchView;
  screen: MatchScreen;
}

export function Connection({ match }: { match: LiveMatch }) {
  const trouble = match.trouble.value;
  if (!trouble) return null;
  return (
    <p class="warning" role="alert">
      {say("page-match-retrying", { trouble })}
    </p>
  );
}

/** The ways to leave a seat: for another device, or for good. */
export function SeatTools({ match, seat, view, screen }: MatchProps) {
  const isWaiting = view.phase === "waiting";

  function resign() {
    const question = isWaiting
      ? say("page-match-call-off-question")
      : say("page-match-resign-question", { opponent: screen.opponent });
    return confirm(question) && match.send("resign", { round: view.round });
  }

  return (
    <>
      <Button icon="device" onPress={() => go("match", `${seat.name}/move`)}>
        {say("page-match-transfer")}
      </Button>
      {view.phase !== "over" && (
        <Button icon="flag" onPress={resign}>
          {say(isWaiting ? "page-match-call-off" : "page-match-resign")}
        </Button>
      )}
    </>
  );
}

export function SeatDetails(props: MatchProps) {
  const { seat, view } = props;
  return (
    <details>
      <summary>{say("page-match-details")}</summary>
      <div class="buttons">
        <SeatTools {...props} />
        {view.round > 1 && (
          <Button
            icon="review"
            onPress={() => go("match", `${seat.name}/review/${view.round - 1}/0`)}
          >
            {say("page-match-review-last")}
          </Button>
        )}
      </div>
    </details>
  );
}
