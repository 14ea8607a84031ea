// Saves, shot logs, grids, links and backups: from a file, the clipboard or the address.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { ask, useReply } from "../engine/ask.ts";
import type { Opened } from "../engine/protocol.ts";
import { isBackup } from "../platform/backup.ts";
import { attempt } from "../state/notices.ts";
import { keep, textToOpen } from "../state/opening.ts";
import { restoreBackup } from "../state/restoring.ts";
import { route, unlessLeft } from "../state/route.ts";
import { Button } from "../ui/Button.tsx";
import { Field } from "../ui/Field.tsx";
import { FileButton } from "../ui/FileButton.tsx";
import { RulesPicker } from "../ui/RulesPicker.tsx";
import { Waiting } from "../ui/Status.tsx";
import { say } from "../words/say.ts";

const MAX_BYTES = 1_000_000;

type Content = { name?: string } & ({ bytes: number[] } | { backup: Blob } | { tooLarge: true });

// These outlive the screen, so that Back finds it as it was left.
const pasted = signal("");
const content = signal<Content | null>(null);
const rules = signal("");

function contentOf(start: Uint8Array, whole: Blob): Content {
  if (isBackup(new TextDecoder().decode(start))) return { backup: whole };
  return whole.size > MAX_BYTES ? { tooLarge: true } : { bytes: [...start] };
}

function paste(text: string): void {
  const bytes = new TextEncoder().encode(text);
  pasted.value = text;
  content.value = text.trim() ? contentOf(bytes, new Blob([text])) : null;
}

async function choose(file: File): Promise<void> {
  const start = new Uint8Array(await file.slice(0, MAX_BYTES).arrayBuffer());
  content.value = { name: file.name, ...contentOf(start, file) };
}

export function LinkScreen({ packed }: { packed: string }) {
  const { value: opened, error } = useReply("open", textToOpen(`#open/${packed}`));
  const [refusal, setRefusal] = useState<string>();
  useEffect(() => {
    const from = location.hash;
    // Back should skip this screen, and nobody who has left it should be fetched back.
    const show = (id: string) => location.hash === from && location.replace(`#${id}`);
    if (opened) keep(opened).then(show, (cause: Error) => setRefusal(cause.message));
  }, [opened]);
  return <Waiting error={error ?? refusal} />;
}

function whyNoReview(opened: Opened): string | null {
  if (opened.kind === "game") return opened.reviews[0] ? null : "No shot has been fired.";
  return opened.entries > 0 ? opened.unreviewable : "No shot has been fired.";
}

export function OpenScreen() {
  const given = content.value;
  const asked =
    given && "bytes" in given ? { bytes: given.bytes, rules: rules.value || null } : null;
  const { value: opened, error } = useReply("open", asked);
  const backup = given && "backup" in given ? given.backup : null;
  const refusal =
    given && "tooLarge" in given ? "That is over 1 MB, far larger than any game." : error;

  async function open() {
    const visit = route.peek();
    if (backup) await restoreBackup(backup);
    const id = opened ? await keep(opened) : "";
    if (route.peek() === visit) location.assign(`#${id}`);
  }

  async function review({ text }: Opened) {
    const go = unlessLeft();
    go("review", await ask("pack", { text }));
  }

  return (
    <div class="opening card stack narrow">
      <div class="stack">
        <h1>Open or review a game</h1>
        <FileButton onChoose={choose}>Choose a file</FileButton>
        <Field label="Or paste a shot log, a grid or a link">
          {(attributes) => (
            <textarea
              {...attributes}
              rows={3}
              spellcheck={false}
              placeholder={"E5 miss\nB2 hit\nB3 sunk P"}
              value={pasted.value}
              onInput={({ currentTarget }) => attempt(() => paste(currentTarget.value))}
            />
          )}
        </Field>
      </div>
      <div class="stack">
        <RulesPicker
          text={rules.value}
          unchosen="As the text says"
          onChange={(text) => {
            rules.value = text;
          }}
        />
        <div class="pair">
          <Button look="primary" unavailable={!opened && !backup} onPress={open}>
            {backup ? "Restore" : opened ? OPEN[opened.kind] : "Open"}
          </Button>
          <Button
            icon="review"
            unavailable={!opened || whyNoReview(opened) !== null}
            onPress={() => opened && review(opened)}
          >
            Review
          </Button>
        </div>
        <div class="stack" role="status">
          {given?.name && <p class="aside">From the file {given.name}</p>}
          {refusal && <p class="warning">{refusal}</p>}
          {backup && (
            <p>
              <strong>A backup.</strong> Restoring it adds to what is here, and overwrites nothing.
            </p>
          )}
          {opened && <Found opened={opened} />}
          {asked && !opened && !error && <p class="aside working">Reading…</p>}
        </div>
      </div>
    </div>
  );
}

const OPEN = { game: "Open the game", log: "Open in the advisor" };

function describe(opened: Opened): [what: string, details: string] {
  if (opened.kind === "log") {
    const { rules, entries } = opened;
    return ["A position", `${say(rules.title)}, ${entries} ${entries === 1 ? "entry" : "entries"}`];
  }
  const { title, progress } = opened.summary;
  return opened.is_challenge
    ? ["A fleet to sink", say(title)]
    : ["A saved game", `${say(title)}, ${say(progress)}`];
}

function Found({ opened }: { opened: Opened }) {
  const [what, details] = describe(opened);
  const reason = whyNoReview(opened);
  const notes = opened.kind === "log" ? opened.notes : [];
  return (
    <>
      <p>
        <strong>{what}:</strong> {details}.
      </p>
      {reason && <p class="aside">It cannot be reviewed. {reason}</p>}
      {opened.kind === "game" && rules.value && <p class="aside">A game keeps its own rules.</p>}
      {notes.map((note) => (
        <p key={note} class="aside">
          {note}
        </p>
      ))}
    </>
  );
}
