import type { Position } from "../../engine/protocol.ts";
import { Button } from "../../ui/Button.tsx";
import type { Editor } from "./Answers.tsx";

interface Props {
  position: Position;
  chosen: string | undefined;
  edit: Editor;
}

/** Offers to name the ship of the chosen entry, or of the latest if the board cannot tell. */
export function Naming({ position, chosen, edit }: Props) {
  const entry = position.entries.findLast(({ cell }) => !chosen || cell === chosen);
  if (!entry) return null;
  const { cell, mark, ship } = entry;
  const { forms, board } = position;
  const isNamed = forms.some((form) => form.mark === mark && form.named);
  const isShown = board.squares.flat().some((square) => square.cell === cell && square.ship);
  if (!isNamed || (isShown && !chosen)) return null;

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
