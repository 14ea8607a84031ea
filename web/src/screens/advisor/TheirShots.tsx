// A friend's shots at the person's own fleet, and adding a game that is not finished.

import { Board } from "../../board/Board.tsx";
import type { AdvisorCommand, TheirShotsView } from "../../engine/protocol.ts";
import { attempt } from "../../state/notices.ts";
import { Button } from "../../ui/Button.tsx";
import { say } from "../../words/say.ts";

interface Props {
  view: TheirShotsView;
  send(command: AdvisorCommand): Promise<void>;
}

export function TheirShots({ view: { title, board, cells, offer }, send }: Props) {
  return (
    <>
      <details class="their-shots">
        <summary>{say(title)}</summary>
        <p class="aside">{say("page-their-shots-help")}</p>
        <Board
          label={say("page-their-shots-board")}
          board={board}
          rings={{ chosen: cells }}
          onPick={({ cell }) => attempt(() => send({ their_shot: cell }))}
        />
      </details>
      {offer && <Button onPress={() => send("add_game")}>{say(offer)}</Button>}
    </>
  );
}
