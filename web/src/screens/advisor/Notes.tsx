// All that comes and goes, in a box of one size, so that it moves no control.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ConflictView, Naming } from "../../engine/protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/Icon.tsx";
import { say } from "../../words/say.ts";
import { type Advised, isHeadline } from "./Answers.tsx";

export function Notes({ busy, ...advised }: Advised & { busy: boolean }) {
  const { view, advice, send } = advised;
  const { log, naming, conflict, copying, caution, entries } = view;
  const { value } = advice;
  const remark = value && (isHeadline(value) ? value.reason : value.text);
  const warning = advice.error ?? (caution && say(caution));
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, 0), [log, naming?.cell]);
  const named = view.board.cells.flat().find(({ cell }) => cell === naming?.cell)?.letter;
  // A small phone shows only the top of the box, so mends go there. But they do not displace a name
  // that has just been tapped.
  const mendsLead = !named;
  const mends = conflict && <Conflict key={log} {...advised} conflict={conflict} busy={busy} />;

  return (
    <section ref={box} class="notes stack" aria-label={say("page-advisor-notes")}>
      {copying && (
        <div class="copying">
          <p class="remark">{say(copying)}</p>
          <Button look="primary" onPress={() => send({ copy: false })}>
            {say("page-advisor-finish")}
          </Button>
        </div>
      )}
      {mendsLead && mends}
      {value?.offer && (
        <Button look="primary" unavailable={busy} onPress={() => send("add_game")}>
          {say(value.offer)}
        </Button>
      )}
      {naming && <Names {...naming} named={named} send={send} />}
      {warning && (
        <p class="warning" role="alert">
          {warning}
        </p>
      )}
      {!mendsLead && mends}
      {remark && <p class="remark">{say(remark)}</p>}
      {value?.heat.exact === false && <p class="aside">{say(value.heat.legend)}</p>}
      {copying && <p class="aside keys">{say("page-advised-keys")}</p>}
      {!copying && (entries.length > 0 ? <Entries {...advised} /> : <Welcome {...advised} />)}
    </section>
  );
}

function Welcome({ send }: Advised) {
  return (
    <>
      <Button icon="brush" onPress={() => send({ copy: true })}>
        {say("page-advised-under-way")}
      </Button>
      <p class="aside">
        {say("page-advisor-welcome")} {say("page-advised-layout")}
      </p>
    </>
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
        {say(text)} <span class="aside">{say("page-advisor-if-told")}</span>
      </legend>
      {ships.map(([letter, name]) => (
        <Button
          key={letter}
          pressed={letter === named}
          onPress={() => send({ name: { cell, letter: letter === named ? null : letter } })}
        >
          {say(name)}
        </Button>
      ))}
    </fieldset>
  );
}

function Conflict({ conflict, busy, send }: Advised & { conflict: ConflictView; busy: boolean }) {
  const { text, mends, shown, other_rules } = conflict;
  const [showsAll, setShowsAll] = useState(false);
  const isOffered = (mend: number) => showsAll || mend < shown || mend >= mends.length;
  return (
    <section class="warning stack" aria-label={say("page-advisor-conflict")}>
      <p role="alert">{say(text)}</p>
      <div class="chips">
        {[...mends, ...other_rules].map(
          (text, mend) =>
            isOffered(mend) && (
              // A mend goes by its number, which another command may be about to change.
              <Button key={mend} unavailable={busy} onPress={() => send({ mend })}>
                {say(text)}
              </Button>
            ),
        )}
        {mends.length > shown && (
          <Button pressed={showsAll} onPress={() => setShowsAll(!showsAll)}>
            {say("page-advisor-all-mends", { count: mends.length })}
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
          <strong>{name}</strong> {say(answer)}
          {clash && <span class="unseen">{say("page-advisor-in-conflict")}</span>}
        </Button>
      </li>
    );
  });
  return (
    <ol class="chips" aria-label={say("page-advisor-entries")} reversed>
      {chips.reverse()}
    </ol>
  );
}
