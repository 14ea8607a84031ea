// The buttons that report what happened on one square.

import { Mark } from "../../board/Mark.tsx";
import type { Edit, Position, Result } from "../../engine/protocol.ts";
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

  function heading(): string {
    if (cell) return suggested ? `Shoot ${cell}` : cell;
    if (conflict) return "Some entries conflict";
    return over ? "The fleet is sunk" : "Thinking…";
  }

  return (
    <section class="answers toolbar stack" aria-label="Answer">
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
