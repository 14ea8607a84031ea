// The buttons that report what happened on one square.

import { Mark } from "../../board/Mark.tsx";
import type { Edit, Position, Result, Shot } from "../../engine/protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { percent, result } from "../../ui/wording.ts";

/** Changes the entries, and says `words` to a screen reader. */
export type Editor = (edit: Edit, words: string) => Promise<void>;

const LABELS = { miss: "Miss", hit: "Hit", sunk: "Sunk" };

interface Props {
  position: Position;
  cell: string | undefined;
  /** Whether the cell is the advisor's choice and not the player's. */
  suggested: boolean;
  chance: number | undefined;
  over: boolean;
  edit: Editor;
}

export function Answers({ position, cell, suggested, chance, over, edit }: Props) {
  const { entries, forms, conflict } = position;
  const entry = entries.find((shot) => shot.cell === cell);
  const toName = suggested ? entries.at(-1) : entry;

  function heading(): string {
    if (cell) return suggested ? `Shoot ${cell}` : cell;
    if (conflict) return "Tap a square to correct it";
    return over ? "The fleet is sunk" : "Thinking…";
  }

  return (
    <section class="answers toolbar stack" aria-label="Answer">
      {toName && <Naming position={position} entry={toName} asked={!suggested} edit={edit} />}
      <p class="spread">
        <strong>{heading()}</strong>
        <span class="aside">
          {entry ? `marked ${result(entry)}` : chance !== undefined && `${percent(chance)} chance`}
        </span>
      </p>
      <div class="buttons">
        {forms.map(({ mark }) => (
          <Button
            key={mark}
            look="large"
            pressed={entry && entry.mark === mark}
            unavailable={!cell}
            onPress={() => edit({ mark: `${cell} ${mark}` }, `${cell} ${mark}.`)}
          >
            <Sign mark={mark} />
            {LABELS[mark]}
          </Button>
        ))}
        {entry && (
          <Button
            look="large"
            icon="close"
            label={`Clear ${cell}`}
            onPress={() => edit({ remove: entry.cell }, `${cell} cleared.`)}
          />
        )}
      </div>
    </section>
  );
}

function Sign({ mark }: { mark: Result }) {
  return (
    <span class="sign">
      <Mark square={{ mark, ship: null, hull: null }} />
    </span>
  );
}

/** Offers to add the ship's name, where the rules give one and the board does not show it. */
function Naming(props: { position: Position; entry: Shot; asked: boolean; edit: Editor }) {
  const { position, entry, asked, edit } = props;
  const { cell, mark, ship } = entry;
  const { forms, board } = position;
  const isNamed = forms.some((form) => form.mark === mark && form.named);
  const isShown = board.squares.flat().some((square) => square.cell === cell && square.ship);
  if (!isNamed || (isShown && !asked)) return null;

  const kinds = [...new Map(board.fleet.map((kind) => [kind.letter, kind])).values()];
  return (
    <fieldset class="chips">
      <legend>Which ship at {cell}? Optional</legend>
      {kinds.map(({ letter, name }) => (
        <Button
          key={letter}
          pressed={ship?.letter === letter}
          onPress={() => edit({ mark: `${cell} ${mark} ${letter}` }, `${cell} ${mark}, ${name}.`)}
        >
          {name}
        </Button>
      ))}
    </fieldset>
  );
}
