// Saves, shot logs and grids that come from outside: a file, the clipboard or a link.

import { useEffect, useState } from "preact/hooks";
import { ask } from "../engine/ask.ts";
import type { Opened } from "../engine/protocol.ts";
import { MAX_BYTES, pack, unpack } from "../platform/link.ts";
import { advisorSession } from "../state/advisor.ts";
import { keepGame } from "../state/games.ts";
import { forward, go } from "../state/route.ts";
import { Button } from "../ui/Button.tsx";
import { Field } from "../ui/Field.tsx";
import { Waiting } from "../ui/Status.tsx";
import { plural, rulesTitle } from "../ui/wording.ts";

async function open(content: Blob): Promise<Opened> {
  if (content.size > MAX_BYTES) throw new Error("That is over 1 MB, far larger than any game.");
  return ask("open", { bytes: [...new Uint8Array(await content.arrayBuffer())] });
}

/** Goes on with a saved game, or puts anything else in the advisor. */
async function resume({ save, log }: Opened, fromLink: boolean): Promise<void> {
  const navigate = fromLink ? forward : go;
  if (save) return navigate("game", await keepGame(save, fromLink));
  await advisorSession("advisor").send({ open: log });
  navigate("advisor");
}

async function follow(packed: string): Promise<void> {
  const opened = await open(new Blob([await unpack(packed)])).catch((cause: Error) => {
    throw new Error(`This link cannot be opened. ${cause.message}`, { cause });
  });
  await resume(opened, true);
}

export function LinkScreen({ packed }: { packed: string }) {
  const [error, setError] = useState<string>();
  useEffect(() => {
    follow(packed).catch((cause: Error) => setError(cause.message));
  }, [packed]);
  return <Waiting error={error} />;
}

export function OpenScreen() {
  const [content, setContent] = useState<Blob>();
  const [opened, setOpened] = useState<Opened | Error>();
  useEffect(() => {
    let wanted = true;
    const show = (result: Opened | Error) => wanted && setOpened(result);
    if (content) open(content).then(show, show);
    else setOpened(undefined);
    return () => {
      wanted = false;
    };
  }, [content]);

  return (
    <div class="card stack narrow">
      <h1>Open or review a game</h1>
      <Field label="A file" help="A save from this page or the terminal, or a shot log.">
        {(attributes) => (
          <input
            {...attributes}
            type="file"
            onChange={(event) => setContent(event.currentTarget.files?.[0])}
          />
        )}
      </Field>
      <Field label="Or paste a shot log or a grid">
        {(attributes) => (
          <textarea
            {...attributes}
            rows={6}
            spellcheck={false}
            placeholder={"rules classic\nE5 miss\nB2 hit\nB3 sunk P"}
            onInput={({ currentTarget: { value } }) =>
              setContent(value.trim() ? new Blob([value]) : undefined)
            }
          />
        )}
      </Field>
      <div class="stack" role="status">
        {opened instanceof Error ? (
          <p class="warning">{opened.message}</p>
        ) : (
          opened && <Found opened={opened} />
        )}
      </div>
    </div>
  );
}

function Found({ opened }: { opened: Opened }) {
  const { save, log, rules, entries, titles } = opened;
  return (
    <>
      <p>
        <strong>{save ? "A saved game" : "A position"}:</strong> {rulesTitle(rules)},{" "}
        {plural(entries, "shot")}.
      </p>
      {titles.length > 0 && <p class="aside">Taken as a title: {titles.join("; ")}</p>}
      <div class="buttons">
        <Button look="primary" onPress={() => resume(opened, false)}>
          {save ? "Open the game" : "Open in the advisor"}
        </Button>
        <Button icon="review" onPress={async () => go("review", await pack(log))}>
          Review
        </Button>
      </div>
    </>
  );
}
