// A game of this browser's that is still being played.

import { useState } from "preact/hooks";
import { HeatLegend } from "../../board/Heat.tsx";
import { useHeat } from "../../engine/ask.ts";
import type { BattleView, CellView } from "../../engine/protocol.ts";
import { gameSession, play } from "../../state/games.ts";
import { attempt } from "../../state/notices.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { say } from "../../words/say.ts";
import { BattleStage, focusBoard } from "./BattleStage.tsx";
import { Offer } from "./Offer.tsx";
import { Downloads } from "./parts.tsx";

export function Battle({ id, text, view }: { id: string; text: string; view: BattleView }) {
  const { phase } = view;
  const [showsHeat, setShowsHeat] = useState(false);
  const { value: heat, error, refining } = useHeat(showsHeat ? view.position : null);
  const isCounting = showsHeat && (refining || !(heat || error));
  /** The cells that have been tapped and not yet answered. */
  const [aimed, setAimed] = useState<string[]>([]);
  const isHandingOver = phase.kind === "hand_over";
  const isBusy = phase.kind === "thinking" || gameSession(id).pending.value.length > 0;

  async function aim({ cell }: CellView) {
    if (aimed.includes(cell)) return;
    setAimed((cells) => [...cells, cell]);
    await play(id, { aim: cell }).finally(() =>
      setAimed((cells) => cells.filter((it) => it !== cell)),
    );
  }

  async function toggleHeat() {
    if (!showsHeat) await play(id, "show_heat");
    setShowsHeat(!showsHeat);
  }

  async function act(command: "ready" | "fire_marked" | "finish") {
    if (command === "ready") setShowsHeat(false);
    focusBoard();
    await play(id, command);
  }

  function action() {
    const button = (label: string, command: Parameters<typeof act>[0], isDue = true) => (
      <Button look={isDue ? "primary" : undefined} onPress={() => act(command)}>
        {label}
      </Button>
    );
    if (phase.kind === "hand_over") return button(say(phase.button), "ready");
    if (phase.kind !== "aiming") return null;
    if (phase.cornered) return button(say("page-take-hits"), "finish");
    return (
      phase.volley > 1 &&
      button(say("page-fire"), "fire_marked", view.marked.length === phase.volley)
    );
  }

  const isVolley = phase.kind === "aiming" && phase.volley > 1;
  const tools = (
    <>
      <Button icon="hint" unavailable={isHandingOver} onPress={() => play(id, "hint")}>
        {say("page-hint")}
      </Button>
      <Button icon="heat" unavailable={isHandingOver} pressed={showsHeat} onPress={toggleHeat}>
        <span class={classes("", { working: isCounting })}>{say("page-heat-map")}</span>
      </Button>
      {view.has_undo && (
        <Button icon="undo" unavailable={!view.can_undo} onPress={() => play(id, "undo")}>
          {say("page-undo")}
        </Button>
      )}
    </>
  );
  const details = (
    <>
      {showsHeat && <HeatLegend heat={heat} board={view.target} />}
      <details>
        <summary>{say("page-game-details")}</summary>
        <div class="stack aside">
          <p>{say(view.rules)}</p>
          <p>{say("page-meter-help")}</p>
          <p>{say(isVolley ? "page-salvo-keys" : "page-game-keys")}</p>
          <div class="buttons">
            <Button icon="rotate" onPress={() => play(id, "turn_letters")}>
              {say("page-turn-letters")}
            </Button>
            {!view.is_secret && <Downloads text={text} view={view} />}
          </div>
        </div>
      </details>
    </>
  );
  return (
    <BattleStage
      view={view}
      busy={isBusy}
      aimed={aimed}
      onAim={isHandingOver ? undefined : (cell) => attempt(() => aim(cell))}
      heat={heat}
      action={action() || <Offer id={id} text={text} view={view} />}
      tools={tools}
      details={details}
    />
  );
}
