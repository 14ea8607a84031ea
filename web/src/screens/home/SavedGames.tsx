// The games in this browser, the last played first. No layout is shown, since two may share it.

import { useState } from "preact/hooks";
import { useReply } from "../../engine/ask.ts";
import { kindOf, nameOf, type TextRecord } from "../../platform/records.ts";
import * as store from "../../platform/store.ts";
import { href } from "../../state/route.ts";
import { download } from "../../state/sharing.ts";
import { Backup } from "../../ui/Backup.tsx";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Door } from "../../ui/Door.tsx";
import { say } from "../../words/say.ts";

const FIRST_PAGE = 5;
const PAGE = 10;

/** The advisor has one position, but a restore or two tabs can leave a copy of another. */
function isListed({ id }: TextRecord): boolean {
  return /^(game|advisor)\//.test(id);
}

async function remove(id: string): Promise<void> {
  if (confirm(say("page-delete-question"))) await store.remove(id);
}

export function SavedGames() {
  const records = store.list().filter(isListed);
  const [shown, setShown] = useState(FIRST_PAGE);
  return (
    <div class="stack">
      <section class="games card stack">
        <h2>{say("page-games")}</h2>
        {records.length === 0 && <p class="aside">{say("page-no-games")}</p>}
        <ul>
          {records.slice(0, shown).map((record) => (
            <li key={record.id}>
              {kindOf(record.id) === "game" ? <Game {...record} /> : <AdvisorCopy {...record} />}
              <Button
                look="quiet"
                icon="close"
                label={say("page-delete-game")}
                onPress={() => remove(record.id)}
              />
            </li>
          ))}
        </ul>
        {records.length > shown && (
          <Button look="quiet" onPress={() => setShown(shown + PAGE)}>
            {say("page-older-games")}
          </Button>
        )}
      </section>
      {store.list("placing").map((record) => (
        <Placing key={record.id} {...record} />
      ))}
      <Backup />
    </div>
  );
}

function when(changed: number): string {
  return new Date(changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

function Game({ id, text, changed, fromLink }: TextRecord) {
  const { value: game, error } = useReply("summary", { text });
  if (error) {
    const keep = () => download("battleship-unreadable.json", text);
    return (
      <>
        <p class="aside">{say("page-unreadable-record", { cause: error, time: when(changed) })}</p>
        <Button
          look="quiet"
          icon="download"
          label={say("page-download-unreadable")}
          onPress={keep}
        />
      </>
    );
  }
  if (!game) return <p class="aside">{say("page-loading")}</p>;
  const { title, progress, result } = game;
  return (
    <a href={`#${id}`} class={classes("", { unfinished: !result })}>
      <strong>
        {result && fromLink ? say("page-shared-game") : (result ?? say("page-continue"))}
      </strong>{" "}
      {title}
      <span class="aside">
        {progress} · {when(changed)}
      </span>
    </a>
  );
}

/** A fleet that was sent to a friend, or left before its game began. */
function Placing({ id, text, changed }: TextRecord) {
  const view = useReply("place", { text, ready: false, command: null }).value?.view;
  if (!view?.listing) return null;
  return (
    <Door to={href("place", nameOf(id))} icon="play" title={view.listing}>
      {`${when(changed)} · ${view.rules}`}
    </Door>
  );
}

function AdvisorCopy({ id, changed }: TextRecord) {
  return (
    <a href={`#${id}`}>
      <strong>{say("page-copy-of-advisor")}</strong> <span class="aside">{when(changed)}</span>
    </a>
  );
}
