// What a game shows both during play and at its end.

import { Board } from "../../board/Board.tsx";
import type { BattleView, GameSummary } from "../../engine/protocol.ts";
import { download } from "../../state/sharing.ts";
import { Button } from "../../ui/Button.tsx";
import { say } from "../../words/say.ts";
import { cellsOf } from "./Calls.tsx";

export function Heading({ summary }: { summary: GameSummary }) {
  return (
    <header>
      <h1>{say(summary.title)}</h1>
      <p class="aside score">{say(summary.progress)}</p>
    </header>
  );
}

export function OwnWaters({ view: { own, own_title, calls } }: { view: BattleView }) {
  if (!own) return null;
  return (
    <section class="own">
      <h2>{say(own_title)}</h2>
      <Board label={say(own_title)} board={own} rings={{ last: cellsOf(calls[1]) }} />
    </section>
  );
}

export function Downloads({ text, view }: { text: string; view: BattleView }) {
  return (
    <>
      <Button icon="download" onPress={() => download("battleship.json", text)}>
        {say("page-save")}
      </Button>
      <Button icon="download" onPress={() => download("battleship.log", view.position)}>
        {say("page-shot-log")}
      </Button>
    </>
  );
}
