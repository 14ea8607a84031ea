// A game of a match that is over: both layouts, the running score, the reviews and the rematch.

import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { go, href } from "../../state/route.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/Icon.tsx";
import { say, sayEach } from "../../words/say.ts";
import { cellsOf } from "../game/Calls.tsx";
import { Foe } from "../game/Foe.tsx";
import { Heading, OwnWaters } from "../game/parts.tsx";
import { Connection, type MatchProps, SeatDetails } from "./parts.tsx";

export function MatchEnding(props: MatchProps) {
  const { match, seat, view, screen } = props;
  const { battle } = screen;
  // A match that was given up before its first shot has no boards to show.
  if (!battle) {
    return (
      <div class="narrow stack">
        <h1>{say(view.title)}</h1>
        <Verdict {...props} />
        <NextStep {...props} />
      </div>
    );
  }
  return (
    <div class="play over">
      <Heading summary={battle.summary} />
      <Foe view={battle} />
      <section class="main-board">
        <Board
          label={say(battle.target_title)}
          board={battle.target}
          rings={{ last: cellsOf(battle.calls[0]) }}
        />
      </section>
      <div class="side">
        <Verdict {...props} />
        <div class="console">
          <Connection match={match} />
          <NextStep {...props} />
        </div>
        <div class="buttons">
          {screen.reviews.map(({ label, has_replay }, index) => (
            <Fragment key={index}>
              <a class="button" href={href("match", `${seat.name}/review/${view.round}/${index}`)}>
                <Icon name="review" /> {say("page-go-review", { shots: label })}
              </a>
              {has_replay && (
                <Button
                  icon="play"
                  onPress={() => go("match", `${seat.name}/replay/${view.round}/${index}`)}
                >
                  {say("page-match-replay", { shots: label })}
                </Button>
              )}
            </Fragment>
          ))}
        </div>
        <OwnWaters view={battle} />
        <SeatDetails {...props} />
      </div>
    </div>
  );
}

function Verdict({ view, screen }: MatchProps) {
  const ending = screen.battle?.phase.kind === "over" ? screen.battle.phase : undefined;
  const [headline, status] = [say(ending?.headline ?? view.status), say(view.status)];
  const verdict = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // Whatever had the focus has gone with the battle.
    verdict.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <section
      class={classes("verdict card stack", { lost: view.result === "lost" })}
      aria-label={say("page-verdict")}
      ref={verdict}
      tabIndex={-1}
    >
      <h2>{headline}</h2>
      <p>
        {screen.score && say(screen.score)} <strong>{status !== headline && status}</strong>
      </p>
      {sayEach(ending?.details ?? []).map((detail) => (
        <p key={detail} class="aside">
          {detail}
        </p>
      ))}
    </section>
  );
}

function NextStep({ match, view: { rematch, result, round } }: MatchProps) {
  const unasked = rematch.them ? "page-match-rematch-accept" : "page-match-rematch";
  return (
    <div class="buttons">
      {result === "called_off" ? (
        <a class="button primary" href={href("friends")}>
          {say("page-friends")}
        </a>
      ) : (
        <Button
          look="primary"
          unavailable={rematch.you}
          onPress={() => match.send("rematch", { round })}
        >
          {say(rematch.you ? "page-match-rematch-asked" : unasked)}
        </Button>
      )}
    </div>
  );
}
