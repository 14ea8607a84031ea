import { useState } from "preact/hooks";
import { read } from "../../platform/store.ts";
import { beginFleet, fleetId, sendFleet } from "../../state/match/fleet.ts";
import { placingSession } from "../../state/placing.ts";
import { useVisit } from "../../state/visit.ts";
import { Detour } from "../../ui/Detour.tsx";
import { Failed, Waiting } from "../../ui/Status.tsx";
import { say, sayEach } from "../../words/say.ts";
import { Shipyard } from "../placing/Shipyard.tsx";
import { Connection, type MatchProps, SeatDetails } from "./parts.tsx";

type Props = MatchProps & { onDone?(): void };

export function MatchPlacing(props: Props) {
  const id = fleetId(props.seat.name, props.view.round);
  // Another tab deletes the fleet as play begins, which is no reason to start a new one.
  const [isNew, setIsNew] = useState(() => !read(id));
  if (!isNew) return <Fleet id={id} {...props} />;
  return <Detour lead={() => beginFleet(id, props.view.rules).then(() => setIsNew(false))} />;
}

function Fleet({ id, onDone, ...props }: Props & { id: string }) {
  const { match, view, screen } = props;
  const state = useVisit(placingSession(id));
  if (state.status !== "ready") {
    return "cause" in state ? <Failed cause={state.cause} /> : <Waiting />;
  }
  return (
    <Shipyard
      id={id}
      {...state.view}
      subtitle={sayEach([view.title, screen.score]).join(" · ")}
      finish={say("page-match-ready")}
      onFinish={() => sendFleet(match, id).then(onDone)}
    >
      <Connection match={match} />
      <SeatDetails {...props} />
    </Shipyard>
  );
}
