// All that comes and goes, in a box of one size, so that it moves no control.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ConflictView, Naming } from "../../engine/protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/Icon.tsx";
import { type Advised, splitAdvice } from "./Answers.tsx";

export function Notes({ busy, ...advised }: Advised & { busy: boolean }) {
  const { view, advice, send } = advised;
  const { position, naming, conflict, copying, caution, entries } = view;
  const { rest } = splitAdvice(advice.value);
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, 0), [position, naming?.cell]);
  const named = view.board.cells.flat().find(({ cell }) => cell === naming?.cell)?.letter;
  // A small phone shows only the top of the box, so mends go there. But they do not displace a name
  // that has just been tapped, or the notes on a board that is still being copied.
  const mendsLead = !named && !copying;
  const mends = conflict && (
    <Conflict key={position} {...advised} conflict={conflict} busy={busy} />
  );

  return (
    <section ref={box} class="notes stack" aria-label="Notes and entries">
      {mendsLead && mends}
      {naming && <Names {...naming} named={named} send={send} />}
      {(advice.error ?? caution) && (
        <p class="warning" role="alert">
          {advice.error ?? caution}
        </p>
      )}
      {copying && (
        <div class="copying">
          <p class="remark">{copying}</p>
          <Button look="primary" onPress={() => send({ copy: false })}>
            Finish
          </Button>
        </div>
      )}
      {!mendsLead && mends}
      {rest && <p class="remark">{rest}</p>}
      {advice.value?.heat.exact === false && <p class="aside">{advice.value.heat.legend}</p>}
      {entries.length > 0 && <Entries {...advised} />}
      {entries.length === 0 && !copying && (
        <p class="aside">
          Fire at the ringed cell in your own game, or tap the cell that you chose instead. Further
          down, you can say who your opponent is, set the rules, or copy a game that is under way.
        </p>
      )}
    </section>
  );
}

interface NamesProps extends Naming, Pick<Advised, "send"> {
  /** The letter of the ship that the cell has been given. */
  named: string | null | undefined;
}

function Names({ cell, text, ships, named, send }: NamesProps) {
  return (
    <fieldset class="naming">
      <legend>
        {text} <span class="aside">If you were told.</span>
      </legend>
      {ships.map(([letter, name]) => (
        <Button
          key={letter}
          pressed={letter === named}
          onPress={() => send({ name: { cell, letter: letter === named ? null : letter } })}
        >
          {name}
        </Button>
      ))}
    </fieldset>
  );
}

function Conflict({ conflict, busy, send }: Advised & { conflict: ConflictView; busy: boolean }) {
  const { text, mends, shown, other_rules } = conflict;
  const [showsAll, setShowsAll] = useState(false);
  const offered = showsAll ? mends : mends.slice(0, shown);
  return (
    <section class="warning stack" aria-label="Conflict">
      <p role="alert">{text}</p>
      <div class="chips">
        {offered.map(({ text }, mend) => (
          // A mend goes by its number, which another command may be about to change.
          <Button key={mend} unavailable={busy} onPress={() => send({ mend })}>
            {text}
          </Button>
        ))}
        {other_rules.map(([rules, label]) => (
          <Button key={rules} onPress={() => send({ use_rules: rules })}>
            {label}
          </Button>
        ))}
        {mends.length > shown && (
          <Button pressed={showsAll} onPress={() => setShowsAll(!showsAll)}>
            All {mends.length} mends
          </Button>
        )}
      </div>
    </section>
  );
}

/** The newest comes first, next to the buttons. */
function Entries({ view: { entries, conflict, question }, send }: Advised) {
  const chips = entries.map(({ cell, name, answer }, index) => {
    const clash = conflict?.cells.includes(cell);
    const isChosen = cell === question?.cell;
    return (
      <li key={index} class={classes("entry", { clash })}>
        <Button pressed={isChosen} onPress={() => send({ choose: isChosen ? null : cell })}>
          {clash && <Icon name="warning" />}
          <strong>{name}</strong> {answer}
          {clash && <span class="unseen">, in conflict</span>}
        </Button>
      </li>
    );
  });
  return (
    <ol class="chips" aria-label="Entries" reversed>
      {chips.reverse()}
    </ol>
  );
}
