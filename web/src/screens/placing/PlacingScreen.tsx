import { useEffect } from "preact/hooks";
import type { HandOver } from "../../engine/protocol.ts";
import { follow, placingSession, resumeReleased } from "../../state/placing.ts";
import { forward, unlessLeft } from "../../state/route.ts";
import { useVisit } from "../../state/visit.ts";
import { Button } from "../../ui/Button.tsx";
import { Detour } from "../../ui/Detour.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { announce } from "../../ui/notices.ts";
import { Unready } from "../../ui/Status.tsx";
import { Shipyard } from "./Shipyard.tsx";

/** `detail` names a record or, in an address of the first release, holds the choices. */
export function PlacingScreen({ detail }: { detail: string }) {
  if (!detail.includes("=")) return <Placing id={`placing/${detail}`} />;
  const resume = () =>
    follow(resumeReleased(detail, history.state ?? []), unlessLeft(forward)).catch(
      (cause: Error) => {
        throw new Error(`This link is damaged. ${cause.message}`, { cause });
      },
    );
  return <Detour lead={resume} />;
}

function Placing({ id }: { id: string }) {
  const session = placingSession(id);
  const state = useVisit(session);
  if (state.status !== "ready") {
    return <Unready state={state} missing="That fleet is no longer being placed." />;
  }
  const { hand_over } = state.view.view;
  if (hand_over) return <Curtain {...hand_over} onReady={() => session.send("ready")} />;
  return <Shipyard id={id} {...state.view} />;
}

function Curtain({ text, button, onReady }: HandOver & { onReady(): unknown }) {
  useEffect(() => announce(text), [text]);
  return (
    <div class="curtain card stack narrow">
      <Icon name="people" />
      <h1>{text}</h1>
      <Button look="primary large" onPress={onReady}>
        {button}
      </Button>
    </div>
  );
}
