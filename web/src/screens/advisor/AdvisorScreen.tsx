import { useEffect, useState } from "preact/hooks";
import { Berths } from "../../board/Berth.tsx";
import { Board } from "../../board/Board.tsx";
import { Fleet } from "../../board/Fleet.tsx";
import { HeatLegend } from "../../board/Heat.tsx";
import { LayoutCount } from "../../board/LayoutCount.tsx";
import { useRefined, useReply } from "../../engine/ask.ts";
import type { Edit, Menu, Position } from "../../engine/protocol.ts";
import { copyLink, download } from "../../platform/export.ts";
import { setSetting, setting } from "../../platform/settings.ts";
import { type AdvisorSession, advisorSession } from "../../state/advisor.ts";
import { go } from "../../state/route.ts";
import { Button } from "../../ui/Button.tsx";
import { Check } from "../../ui/Field.tsx";
import { announce, attempt, mention } from "../../ui/notices.ts";
import { RulesPicker } from "../../ui/RulesPicker.tsx";
import { Waiting } from "../../ui/Status.tsx";
import { rulesTitle } from "../../ui/wording.ts";
import { Answers } from "./Answers.tsx";
import { ConflictCard, Entries } from "./Entries.tsx";
import { Naming } from "./Naming.tsx";

const LETTERS_ON_TOP = "letters-on-top";

export function AdvisorScreen({ id, menu }: { id: string; menu: Menu }) {
  const session = advisorSession(id);
  const state = session.state.value;
  if (state.status === "ready") return <Advisor {...{ menu, session }} position={state.view} />;
  if (state.status !== "unreadable") {
    return <Waiting error={state.status === "failed" ? state.cause : undefined} />;
  }
  return (
    <div class="card stack narrow">
      <h1>The advisor's position cannot be read</h1>
      <p role="alert">{state.cause}</p>
      <Button
        look="primary"
        onPress={() => session.send({ open: `rules ${menu.presets[0].text}` })}
      >
        Start with an empty board
      </Button>
    </div>
  );
}

function Advisor(props: {
  menu: Menu;
  position: Position & { canUndo: boolean };
  session: AdvisorSession;
}) {
  const { menu, position, session } = props;
  const { log, rules, board, entries, conflict } = position;
  const [chosen, setChosen] = useState<string>();
  const lettersOnTop = setting(LETTERS_ON_TOP) === "true";
  const odds = useRefined("odds", conflict ? null : log);
  const suggestion = useReply("suggest", conflict ? null : { log });
  const best = suggestion.stale ? undefined : suggestion.value;
  const square = board.squares.flat().find(({ cell }) => cell === (chosen ?? best));
  const chance = odds.stale ? undefined : square && odds.value?.chances[square.row]?.[square.col];

  useEffect(() => {
    if (best !== undefined) announce(best ? `Shoot ${best} next.` : "The fleet is sunk.");
  }, [best]);

  async function edit(edit: Edit, words: string) {
    await session.send({ edit });
    setChosen(undefined);
    announce(words);
  }

  async function restart(text: string) {
    await session.send({ open: `rules ${text}` });
    setChosen(undefined);
    if (entries.length > 0) mention("The board is clear. Undo brings it back.");
  }

  return (
    <div class="table">
      <header class="spread">
        <h1>Advisor · {rulesTitle(rules)}</h1>
        <p class="aside">Tap any square to mark or correct it.</p>
      </header>
      <section class="stack main-board" aria-label="The opponent's waters">
        <Board
          label="The opponent's waters"
          squares={board.squares}
          chances={conflict ? undefined : odds.value?.chances}
          rings={{ best: [best], chosen: [chosen], conflict: conflict?.entries.map((e) => e.cell) }}
          lettersOnTop={lettersOnTop}
          onPick={({ cell }) => setChosen(cell === chosen ? undefined : cell)}
          onKey={(key, { cell }) => {
            const mark = position.forms.find((form) => form.mark[0] === key)?.mark;
            if (mark) attempt(() => edit({ mark: `${cell} ${mark}` }, `${cell} ${mark}.`));
          }}
        >
          <Berths ships={board.hulls} lettersOnTop={lettersOnTop} />
        </Board>
        <div class="below-board">
          <Fleet label="The opponent's fleet" ships={board.fleet} />
          {conflict ? <p class="aside">No fleet fits these entries.</p> : <LayoutCount {...odds} />}
          <HeatLegend />
        </div>
      </section>

      <div class="side stack">
        <Answers
          position={position}
          cell={square?.cell}
          suggested={!chosen}
          chance={chance}
          over={best === null}
          edit={edit}
        />
        {conflict && <ConflictCard conflict={conflict} edit={edit} />}
        <Naming position={position} chosen={chosen} edit={edit} />
        <div class="buttons">
          <Button
            icon="undo"
            unavailable={!position.canUndo}
            onPress={() => session.send({ undo: true })}
          >
            Undo
          </Button>
          <Button icon="link" onPress={() => copyLink("open", log)}>
            Link
          </Button>
          <Button
            icon="close"
            unavailable={entries.length === 0}
            onPress={() => restart(rules.text)}
          >
            Start over
          </Button>
        </div>
        <RulesPicker
          choices={menu.presets}
          chosen={rules}
          onChoose={({ text }) => attempt(() => restart(text))}
        />
        <Entries position={position} chosen={chosen} onChoose={setChosen} />
        <details>
          <summary>Lettering, keys and files</summary>
          <div class="stack aside">
            <Check
              checked={lettersOnTop}
              onChange={(checked) => setSetting(LETTERS_ON_TOP, String(checked))}
            >
              Letters along the top, as in Russian play
            </Check>
            <p>On the board, arrow keys move, and M, H and S mark a miss, a hit and a sinking.</p>
            <div class="buttons">
              <Button icon="open" onPress={() => go("open")}>
                Open or paste
              </Button>
              <Button icon="download" onPress={() => download("position.log", log)}>
                Shot log
              </Button>
            </div>
          </div>
        </details>
      </div>
    </div>
  );
}
