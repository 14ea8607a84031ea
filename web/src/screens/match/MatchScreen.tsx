// One match, in whatever phase it is.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { BattleView, MatchView } from "../../engine/protocol.ts";
import { read } from "../../platform/store.ts";
import { dropFleets } from "../../state/match/fleet.ts";
import { LiveMatch } from "../../state/match/live.ts";
import { readSeat, type Seat, seatId } from "../../state/match/seats.ts";
import { announce } from "../../state/notices.ts";
import { forward, goBack } from "../../state/route.ts";
import { Failed, Waiting } from "../../ui/Status.tsx";
import { say } from "../../words/say.ts";
import { useNarration } from "../game/narration.ts";
import { useSensations } from "../game/sensations.ts";
import { Replay } from "../replay/ReplayScreen.tsx";
import { Review } from "../review/ReviewScreen.tsx";
import { JoinScreen } from "./JoinScreen.tsx";
import { Lobby } from "./Lobby.tsx";
import { MatchBattle } from "./MatchBattle.tsx";
import { MatchEnding } from "./MatchEnding.tsx";
import { MatchPlacing } from "./MatchPlacing.tsx";
import type { MatchProps } from "./parts.tsx";
import { Moved, Transfer } from "./Transfer.tsx";

/** `detail` is a seat's name, and then perhaps a look back at one side: `k3x/review/1`. */
export function MatchScreen({ detail }: { detail: string }) {
  const [name = "", ...look] = detail.split("/");
  const text = read(seatId(name))?.text;
  if (text === undefined) return <Failed cause={say("page-match-no-seat")} />;
  let seat: Seat;
  try {
    seat = readSeat(text);
  } catch (error) {
    return <Failed cause={(error as Error).message} />;
  }
  if (seat.token === null) return <JoinScreen detail={`${seat.match}/${seat.claim?.invitation}`} />;
  return <Followed seat={seat} look={look} />;
}

function Followed({ seat, look: [way, index] }: { seat: Seat; look: string[] }) {
  const match = useMemo(() => new LiveMatch(seat.name), [seat.name]);
  useEffect(() => match.follow(), [match]);
  const [view, trouble] = [match.view.value, match.trouble.value];
  useTabTitle(view);
  const [failure, transfer] = [match.failure.value, match.transfer.value];
  if (failure) return transfer ? <Moved /> : <Failed cause={failure} />;
  if (!view?.screen) return <Waiting what={trouble && say("page-match-retrying", { trouble })} />;

  if (transfer) return <Transfer match={match} invitation={transfer} />;
  const { reviews } = view.screen;
  const shots = reviews[Number(index)];
  if (!shots) return <Round key={view.round} {...{ match, seat, view }} screen={view.screen} />;
  if (way === "replay")
    return <Replay text={shots.text} onDone={() => goBack("match", seat.name)} />;
  const sides = reviews.map((it, index) => ({
    label: it.label,
    isShown: it === shots,
    show: () => forward("match", `${seat.name}/review/${index}`),
  }));
  return <Review text={shots.text} side={shots.side} title={view.title} sides={sides} />;
}

function Round(props: MatchProps) {
  const { seat, view, screen } = props;
  const { phase, round } = view;
  /** Whether the player has asked to place a fleet that could have waited, or to change one. */
  const [isEager, setIsEager] = useState(false);
  const hasBegun = phase === "playing" || phase === "over";
  useEffect(() => {
    dropFleets(seat.name, hasBegun ? round : round - 1).catch(console.warn);
  }, [hasBegun]);
  const status = say(view.status);
  useEffect(() => announce(status), [status]);

  if (screen.battle) return <Game {...props} battle={screen.battle} />;
  if (phase === "over") return <MatchEnding {...props} />;
  if (isEager || (phase === "placing" && view.your_layout === null)) {
    return <MatchPlacing {...props} onDone={() => setIsEager(false)} />;
  }
  return <Lobby {...props} onPlace={() => setIsEager(true)} />;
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
