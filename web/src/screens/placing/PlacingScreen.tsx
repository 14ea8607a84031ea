import { useEffect } from "preact/hooks";
import type { HandOver } from "../../engine/protocol.ts";
import { announce } from "../../state/notices.ts";
import { finishPlacing, placingSession } from "../../state/placing.ts";
import { useVisit } from "../../state/visit.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Unready } from "../../ui/Status.tsx";
import { say } from "../../words/say.ts";
import { Shipyard } from "./Shipyard.tsx";

export function PlacingScreen({ id }: { id: string }) {
  const session = placingSession(id);
  const state = useVisit(session);
  if (state.status !== "ready") {
    return <Unready state={state} missing={say("page-placing-missing")} />;
  }
  const { hand_over, finish } = state.view.view;
  if (hand_over) return <Curtain {...hand_over} onReady={() => session.send("ready")} />;
  return (
    <Shipyard id={id} {...state.view} finish={say(finish)} onFinish={() => finishPlacing(id)} />
  );
}

function Curtain({ text, button, onReady }: HandOver & { onReady(): unknown }) {
  const words = say(text);
  useEffect(() => announce(words), [words]);
  return (
    <div class="curtain card stack narrow">
      <Icon name="people" />
      <h1>{words}</h1>
      <Button look="primary large" onPress={onReady}>
        {say(button)}
      </Button>
    </div>
  );
}
