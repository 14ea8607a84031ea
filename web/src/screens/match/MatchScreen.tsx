// One match, in whatever phase it is.

import { useEffect, useMemo } from "preact/hooks";
import type { BattleView, MatchView, Message } from "../../engine/protocol.ts";
import { read } from "../../platform/store.ts";
import { dropFleets } from "../../state/match/fleet.ts";
import { LiveMatch } from "../../state/match/live.ts";
import { hasSeatMoved } from "../../state/match/requests.ts";
import { readSeat, type Seat, seatId } from "../../state/match/seats.ts";
import { announce } from "../../state/notices.ts";
import { goBack } from "../../state/route.ts";
import { Button } from "../../ui/Button.tsx";
import { Failed, Waiting } from "../../ui/Status.tsx";
import { say } from "../../words/say.ts";
import { useNarration } from "../game/narration.ts";
import { useSensations } from "../game/sensations.ts";
import { JoinScreen } from "./JoinScreen.tsx";
import { Lobby } from "./Lobby.tsx";
import { LookBack } from "./LookBack.tsx";
import { MatchBattle } from "./MatchBattle.tsx";
import { MatchEnding } from "./MatchEnding.tsx";
import { MatchPlacing } from "./MatchPlacing.tsx";
import type { MatchProps } from "./parts.tsx";
import { Moved, Transfer } from "./Transfer.tsx";

/** `detail` is a seat's name, and then perhaps `place`, `move`, or a look back such as `review/2/1`. */
export function MatchScreen({ detail }: { detail: string }) {
  const [name = "", ...path] = detail.split("/");
  const text = read(seatId(name))?.text;
  if (text === undefined) return <Failed cause={say("page-match-no-seat")} />;
  let seat: Seat;
  try {
    seat = readSeat(text);
  } catch (error) {
    return <Failed cause={(error as Error).message} />;
  }
  if (seat.token === null) return <JoinScreen detail={`${seat.match}/${seat.claim?.invitation}`} />;
  const [way, round, index] = path;
  if (way === "review" || way === "replay") {
    return <LookBack {...{ seat, way }} round={Number(round)} index={Number(index)} />;
  }
  return <Followed seat={seat} way={way} />;
}

function Followed({ seat, way }: { seat: Seat; way: string | undefined }) {
  const match = useMemo(() => new LiveMatch(seat.name), [seat.name]);
  useEffect(() => match.follow(), [match]);
  const [view, trouble, failure] = [match.view.value, match.trouble.value, match.failure.value];
  useTabTitle(view);
  if (failure) return hasSeatMoved(failure) ? <Moved /> : <Failed cause={failure.message} />;
  if (!view?.screen) return <Waiting what={trouble && say("page-match-retrying", { trouble })} />;
  if (way === "move") return <Transfer match={match} />;
  const props = { match, seat, view, screen: view.screen };
  return <Round key={view.round} {...props} isEager={way === "place"} />;
}

/** A player `isEager` who has asked to place a fleet that could have waited, or to change one. */
function Round({ isEager, ...props }: MatchProps & { isEager: boolean }) {
  const { seat, view, screen } = props;
  const { phase, round } = view;
  const hasBegun = phase === "playing" || phase === "over";
  useEffect(() => {
    dropFleets(seat.name, hasBegun ? round : round - 1).catch(console.warn);
  }, [hasBegun]);
  const status = say(view.status);
  useEffect(() => announce(status), [status]);

  const leave = () => goBack("match", seat.name);
  if (isEager && phase === "playing") return <Begun opponent={screen.opponent} onPlay={leave} />;
  if (screen.battle) return <Game {...props} battle={screen.battle} />;
  if (phase === "over") return <MatchEnding {...props} />;
  if (isEager) return <MatchPlacing {...props} onDone={leave} />;
  if (phase === "placing" && view.your_layout === null) return <MatchPlacing {...props} />;
  return <Lobby {...props} />;
}

/** Without it, a tap that was meant to move a ship would fire a shot. */
function Begun({ opponent, onPlay }: { opponent: Message; onPlay(): void }) {
  return (
    <div class="card narrow stack">
      <h1>{say("page-match-begun")}</h1>
      <p>{say("page-match-begun-help", { opponent })}</p>
      <Button look="primary" onPress={onPlay}>
        {say("page-play")}
      </Button>
    </div>
  );
}

function Game(props: MatchProps & { battle: BattleView }) {
  useNarration(props.battle);
  useSensations(props.battle);
  return props.view.phase === "over" ? <MatchEnding {...props} /> : <MatchBattle {...props} />;
}

/** A player who waits in another tab can see that their turn has come. */
function useTabTitle(view: MatchView | undefined): void {
  const title = view?.awaits_you ? say("page-match-tab", { status: view.status }) : undefined;
  useEffect(() => {
    if (!title) return;
    document.title = title;
    return () => {
      document.title = say("page-tab-title");
    };
  }, [title]);
}
