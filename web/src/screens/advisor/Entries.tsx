// What has been entered, and which of it cannot all be true.

import type { Conflict, Position } from "../../engine/protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/Icon.tsx";
import type { Editor } from "./Answers.tsx";

const MENDS_SHOWN = 3;

export function ConflictCard({ conflict, edit }: { conflict: Conflict; edit: Editor }) {
  const { entries, mends, moreToCome } = conflict;
  const list = entries.map(({ cell, answer }) => `${cell} ${answer}`).join(", ");
  const claim = entries.length > 1 ? "These cannot all be true:" : "This cannot be true:";
  return (
    <section class="warning stack" aria-label="Conflict">
      <p role="alert">
        <strong>{list ? claim : "The fleet does not fit on this board."}</strong> {list}
        {moreToCome && ". Later entries have a conflict of their own."}
      </p>
      {mends.length === 0 && <p>No single change mends it. Are the rules right?</p>}
      <div class="chips">
        {mends.slice(0, MENDS_SHOWN).map((mend) => (
          <Button key={mend} onPress={() => edit({ mend }, `Done: ${mend}.`)}>
            {mend}
          </Button>
        ))}
      </div>
    </section>
  );
}

interface Props {
  position: Position;
  chosen: string | undefined;
  onChoose(cell: string): void;
}

export function Entries({ position: { entries, conflict }, chosen, onChoose }: Props) {
  if (entries.length === 0) return null;
  const clashes = (cell: string) => conflict?.entries.some((entry) => entry.cell === cell);
  return (
    <section class="stack">
      <h2>Entries</h2>
      <ol class="chips entries">
        {entries.map(({ cell, answer }) => (
          <li key={`${cell} ${answer}`} class={classes("entry", { clash: clashes(cell) })}>
            <Button pressed={cell === chosen} onPress={() => onChoose(cell)}>
              {clashes(cell) && <Icon name="warning" />}
              <strong>{cell}</strong> {answer}
              {clashes(cell) && <span class="unseen">, in conflict</span>}
            </Button>
          </li>
        ))}
      </ol>
    </section>
  );
}
