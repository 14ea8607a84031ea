// A game that is still being played.

import { useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { Fleet } from "../../board/Fleet.tsx";
import { HeatLegend } from "../../board/Heat.tsx";
import { LayoutCount } from "../../board/LayoutCount.tsx";
import { useHeat } from "../../engine/ask.ts";
import type { BattleView, CellView } from "../../engine/protocol.ts";
import { gameSession, play } from "../../state/games.ts";
import { attempt } from "../../state/notices.ts";
import { usePuzzles } from "../../state/results.ts";
import { href } from "../../state/route.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { say } from "../../words/say.ts";
import { Calls, cellsOf } from "./Calls.tsx";
import { Downloads, Heading, OwnWaters } from "./parts.tsx";

export function Battle({ id, text, view }: { id: string; text: string; view: BattleView }) {
  const { phase, target, hint } = view;
  const odds = useHeat(view.position);
  const [showsHeat, setShowsHeat] = useState(false);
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

  /** The button goes once it has acted, so the keyboard is sent back to the board. */
  async function act(command: "ready" | "fire_marked" | "finish") {
    if (command === "ready") setShowsHeat(false);
    document
      .querySelector<HTMLElement>('.main-board [tabindex="0"]')
      ?.focus({ preventScroll: true });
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

  // Once a volley is being marked, the hint's rings are enough, and the count of marks is needed.
  const suggestion = view.marked.length > 0 ? null : hint?.text;
  const isVolley = phase.kind === "aiming" && phase.volley > 1;
  const hasBegun = view.calls.some(({ shots }) => shots.length > 0);
  return (
    <div
      class={classes("play battle", { taught: view.is_lesson })}
      aria-busy={isBusy || aimed.length > 0}
    >
      <Heading summary={view.summary} />
      <section class="main-board">
        <Board
          label={say(view.target_title)}
          board={target}
          heat={showsHeat ? odds.value : null}
          rings={{
            last: cellsOf(view.calls[0]),
            best: hint?.cells,
            chosen: [...view.marked, ...aimed],
          }}
          lookOf={({ sunk }) => (sunk ? undefined : "ghost")}
          onPick={isHandingOver ? undefined : (cell) => attempt(() => aim(cell))}
        />
      </section>
      <div class="side">
        <div class="below-board">
          <Fleet label={say("page-fleet-of", { waters: view.target_title })} ships={target.ships} />
          <LayoutCount lead={say(view.count_lead)} {...odds} />
        </div>
        {view.briefing && (
          <p class="briefing card">
            {say(view.briefing)} {view.summary.puzzle && !view.is_lesson && <LessonLink />}
          </p>
        )}
        {(hasBegun || !view.briefing) && <Calls calls={view.calls} />}
        <div class="console">
          <div class={classes("question", { "handing-over": isHandingOver })}>
            <p
              class={classes("prompt", {
                urgent: isHandingOver || (phase.kind === "aiming" && phase.cornered),
              })}
            >
              {say(view.notice ?? suggestion ?? view.prompt)}
            </p>
            {action()}
          </div>
          <div class="tools">
            <Button icon="hint" unavailable={isHandingOver} onPress={() => play(id, "hint")}>
              {say("page-hint")}
            </Button>
            <Button
              icon="heat"
              unavailable={isHandingOver}
              pressed={showsHeat}
              onPress={toggleHeat}
            >
              {say("page-heat-map")}
            </Button>
            {view.has_undo && (
              <Button icon="undo" unavailable={!view.can_undo} onPress={() => play(id, "undo")}>
                {say("page-undo")}
              </Button>
            )}
          </div>
        </div>
        {showsHeat && <HeatLegend heat={odds.value} board={target} />}
        <OwnWaters view={view} />
        <details>
          <summary>{say("page-game-details")}</summary>
          <div class="stack aside">
            <p>{say(view.rules)}</p>
            <p>{say(isVolley ? "page-salvo-keys" : "page-game-keys")}</p>
            <div class="buttons">
              <Button icon="rotate" onPress={() => play(id, "turn_letters")}>
                {say("page-turn-letters")}
              </Button>
              {!view.is_secret && <Downloads text={text} view={view} />}
            </div>
          </div>
        </details>
      </div>
    </div>
  );
}

/** For someone who has yet to solve a puzzle. */
function LessonLink() {
  const lesson = usePuzzles(0).value?.suggested_lesson;
  return lesson && <a href={href("puzzle", lesson.id)}>{say("page-learn-how")}</a>;
}
