// The review or the replay of one side of a finished round, which outlasts a rematch.

import { useState } from "preact/hooks";
import type { MatchView } from "../../engine/protocol.ts";
import { request } from "../../state/match/requests.ts";
import type { Seat } from "../../state/match/seats.ts";
import { forward, goBack } from "../../state/route.ts";
import { Detour } from "../../ui/Detour.tsx";
import { Failed } from "../../ui/Status.tsx";
import { say } from "../../words/say.ts";
import { Replay } from "../replay/ReplayScreen.tsx";
import { Review } from "../review/ReviewScreen.tsx";

interface Props {
  seat: Seat;
  way: "review" | "replay";
  round: number;
  index: number;
}

export function LookBack({ seat, way, round, index }: Props) {
  const [view, setView] = useState<MatchView>();
  if (!view) return <Detour lead={() => request(seat, `?screen&round=${round}`).then(setView)} />;
  const reviews = view.screen?.reviews ?? [];
  const shots = reviews[index];
  if (!shots) return <Failed cause={say("page-match-no-shots")} />;
  if (way === "replay") {
    return <Replay text={shots.text} onDone={() => goBack("match", seat.name)} />;
  }
  const sides = reviews.map((it, index) => ({
    label: it.label,
    isShown: it === shots,
    show: () => forward("match", `${seat.name}/review/${round}/${index}`),
  }));
  return <Review text={shots.text} side={shots.side} title={view.title} sides={sides} />;
}
