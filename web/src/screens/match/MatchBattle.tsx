// A match that is being played. It has no hints, heat map or undo, since the other player is real.

import { useState } from "preact/hooks";
import type { BattleView, Cell, CellView, Message } from "../../engine/protocol.ts";
import { attempt, mention } from "../../state/notices.ts";
import { Button } from "../../ui/Button.tsx";
import { say } from "../../words/say.ts";
import { BattleStage, focusBoard } from "../game/BattleStage.tsx";
import { type MatchProps, SeatTools } from "./parts.tsx";

function volleyPrompt(volley: number, marked: number): Message {
  const id = marked === volley ? "battle-volley-ready" : "battle-mark";
  return { id, arguments: { volley, marked } };
}

export function MatchBattle({ battle, ...props }: MatchProps & { battle: BattleView }) {
  const { match, seat, view, screen } = props;
  const { turn, volley, your_turn } = view;
  const [marks, setMarks] = useState({ turn, cells: [] as Cell[] });
  const sent = seat.volley?.turn === turn ? seat.volley.cells : [];
  const marked = marks.turn === turn && sent.length === 0 ? marks.cells : [];
  const isMarking = volley > 1 && sent.length === 0;
  const trouble = match.trouble.value;

  function mark({ cell, name, state }: CellView) {
    if (marked.includes(cell)) return setMarks({ turn, cells: marked.filter((it) => it !== cell) });
    // A volley may have to be filled up with water, which the server judges.
    if (state !== "open" && state !== "water")
      throw new Error(say("page-match-not-open", { cell: name }));
    if (marked.length === volley) throw new Error(say("page-match-volley-full"));
    setMarks({ turn, cells: [...marked, cell] });
  }

  function aim(cell: CellView) {
    if (!your_turn) return mention(say(view.status));
    if (volley === 1) return match.aim(cell.cell);
    if (isMarking) mark(cell);
  }

  function fire() {
    if (marked.length < volley) throw new Error(say(volleyPrompt(volley, marked.length)));
    focusBoard();
    return match.fire(marked);
  }

  function notice(): Message | null {
    if (!trouble) return null;
    const id = sent.length > 0 ? "page-match-shot-kept" : "page-match-retrying";
    return { id, arguments: { trouble } };
  }

  const aimed = [...sent, ...match.queued.value];
  const prompt = isMarking ? volleyPrompt(volley, marked.length) : view.status;
  return (
    <BattleStage
      view={{ ...battle, marked, prompt, notice: notice() }}
      busy={aimed.length > 0}
      aimed={aimed}
      urgent={trouble !== undefined || (your_turn && !view.duel)}
      onAim={(cell) => attempt(() => aim(cell))}
      action={
        isMarking && (
          <Button look={marked.length === volley ? "primary" : undefined} onPress={fire}>
            {say("page-fire")}
          </Button>
        )
      }
      tools={<SeatTools {...props} />}
      details={
        <details>
          <summary>{say("page-match-details")}</summary>
          <div class="stack aside">
            {screen.score && <p>{say(screen.score)}</p>}
            <p>{say(screen.rules)}</p>
            <p>{say("page-meter-help")}</p>
            <p>{say("page-match-come-back")}</p>
          </div>
        </details>
      }
    />
  );
}
