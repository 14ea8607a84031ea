// The last exchange, beside the player's own waters.

import { Berths } from "../../board/Berth.tsx";
import { Board } from "../../board/Board.tsx";
import type { Game, Shot } from "../../engine/protocol.ts";
import { classes } from "../../ui/classes.ts";
import { result } from "../../ui/wording.ts";
import { tellHint } from "./commentary.ts";

export function Report({ game, thinking }: { game: Game; thinking: boolean }) {
  const { ocean, last, hint } = game;
  const replies = last?.replies ?? [];
  const afloat = ocean?.hulls.filter(({ sunk }) => !sunk).length;
  return (
    <section class={classes("report card", { duel: ocean })} aria-label="The last exchange">
      <div class={classes("calls", { working: thinking })}>
        <div>
          <h2>You</h2>
          {last ? <Call shot={last.shot} /> : <p>Choose a square to fire at.</p>}
          {hint && <p class="aside">{tellHint(hint)}</p>}
        </div>
        {ocean && game.outcome !== "won" && (
          <div>
            <h2>Computer</h2>
            {replies.map((reply) => (
              <Call key={reply.cell} shot={reply} />
            ))}
            {replies.length === 0 && (
              <p class="aside">{last ? "You hit, so shoot again." : "Waits for you."}</p>
            )}
          </div>
        )}
      </div>
      {ocean && (
        <div class="ocean">
          <Board
            bare
            label="Your waters"
            squares={ocean.squares}
            rings={{ last: replies.map(({ cell }) => cell) }}
          >
            <Berths ships={ocean.hulls} />
          </Board>
          <p class="aside">
            Your fleet: {afloat} of {ocean.hulls.length} afloat
          </p>
        </div>
      )}
    </section>
  );
}

function Call({ shot }: { shot: Shot }) {
  return (
    <p class={`call ${shot.mark}`}>
      <strong>{shot.cell}</strong> {result(shot)}
    </p>
  );
}
