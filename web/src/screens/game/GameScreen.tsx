import { useState } from "preact/hooks";
import { Berths } from "../../board/Berth.tsx";
import { Board } from "../../board/Board.tsx";
import { Fleet } from "../../board/Fleet.tsx";
import { HeatLegend } from "../../board/Heat.tsx";
import { LayoutCount } from "../../board/LayoutCount.tsx";
import { useRefined, useReply } from "../../engine/ask.ts";
import type { Game, Square } from "../../engine/protocol.ts";
import { download } from "../../platform/export.ts";
import { type GameSession, gameSession } from "../../state/games.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { announce, attempt } from "../../ui/notices.ts";
import { Failed, Waiting } from "../../ui/Status.tsx";
import { plural, rulesSummary } from "../../ui/wording.ts";
import { gameTitle, tellExchange, tellHint, verdict } from "./commentary.ts";
import { Ending } from "./Ending.tsx";
import { Report } from "./Report.tsx";

export function GameScreen({ id }: { id: string }) {
  const session = gameSession(id);
  const state = session.state.value;
  if (state.status === "ready") return <Battle game={state.view} session={session} />;
  if (state.status === "missing") {
    return <Failed cause="That game was deleted, or was never in this browser." />;
  }
  return <Waiting error={state.status === "loading" ? undefined : state.cause} />;
}

function Battle({ game, session }: { game: Game; session: GameSession }) {
  const { target, last, outcome } = game;
  const waiting = session.pending.value;
  const [heatWanted, setHeatWanted] = useState(false);
  const heat = heatWanted && !outcome;
  const odds = useRefined("odds", game.log);
  // Par does not depend on the moves, so it is asked for once.
  const [opening] = useState(game.ocean ? null : { save: game.save });
  const par = useReply("par", opening).value;
  const inFlight = waiting.map((move) => (typeof move === "string" ? null : move.fire));

  async function fire({ cell }: Square) {
    if (inFlight.includes(cell)) return;
    const next = await session.send({ fire: cell });
    if (next.last) announce(tellExchange(next.last));
    if (!next.outcome) return;
    announce(`${verdict(next)}. The board now shows a fleet that fits every answer.`);
    scrollTo(0, 0);
  }

  async function hint() {
    const { hint } = await session.send("hint");
    if (hint) announce(tellHint(hint));
  }

  async function undo() {
    const { shots } = await session.send("undo");
    announce(`Took back shot ${shots + 1}.`);
  }

  async function toggleHeat() {
    if (!heat) await session.send("peek");
    setHeatWanted(!heat);
  }

  return (
    <div class={classes("table", { over: outcome })} aria-busy={waiting.length > 0}>
      <header class="spread">
        <h1>{gameTitle(game)}</h1>
        <p class="aside score">
          {game.helped && <span class="tag">helped</span>} {plural(game.shots, "shot")}
          {opening && ` · par ${par?.shots ?? "…"}`}
        </p>
      </header>
      {outcome && <Ending game={game} par={par} />}

      <section class="stack main-board" aria-label="Enemy waters">
        <Board
          label="Enemy waters"
          squares={target.squares}
          chances={heat ? odds.value?.chances : undefined}
          rings={{ last: [last?.shot.cell], best: [game.hint?.cell], chosen: inFlight }}
          onPick={outcome ? undefined : (square) => attempt(() => fire(square))}
        >
          <Berths ships={target.hulls.filter(({ sunk }) => sunk)} />
          <Berths
            ships={target.hulls.filter(({ sunk }) => !sunk)}
            look={outcome ? undefined : "ghost"}
          />
        </Board>
        <div class="below-board">
          <Fleet label="The computer's fleet" ships={target.fleet} />
          <LayoutCount {...odds} />
          {heat && <HeatLegend />}
        </div>
      </section>

      <div class="side stack">
        <Report game={game} thinking={waiting.length > 0} />
        {!outcome && (
          <div class="buttons toolbar">
            <Button icon="hint" onPress={hint}>
              Hint
            </Button>
            <Button icon="heat" pressed={heat} onPress={toggleHeat}>
              Heat map
            </Button>
            <Button icon="undo" unavailable={!last} onPress={undo}>
              Undo
            </Button>
          </div>
        )}
        <details>
          <summary>Rules, keys and saving</summary>
          <div class="stack aside">
            <p>
              {rulesSummary(game.rules)} Seed {game.seed}.
            </p>
            <p>Arrow keys move over a board, and Enter fires. Every move is saved at once.</p>
            <div class="buttons">
              <Button icon="download" onPress={() => download("battleship.json", game.save)}>
                Save
              </Button>
              <Button icon="download" onPress={() => download("battleship.log", game.log)}>
                Shot log
              </Button>
            </div>
          </div>
        </details>
      </div>
    </div>
  );
}
