// Saves, shot logs, grids, links and backups: from a file, the clipboard or the address.

import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { ask, useReply } from "../../engine/ask.ts";
import type { Opened } from "../../engine/protocol.ts";
import {
  answer,
  answers,
  choices,
  choose,
  content,
  paste,
  pasted,
  remember,
} from "../../state/brought.ts";
import { attempt } from "../../state/notices.ts";
import { keep, textToOpen } from "../../state/opening.ts";
import { restoreBackup } from "../../state/restoring.ts";
import { go, route, unlessLeft } from "../../state/route.ts";
import { Button } from "../../ui/Button.tsx";
import { Field } from "../../ui/Field.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { RulesPicker } from "../../ui/RulesPicker.tsx";
import { Waiting } from "../../ui/Status.tsx";
import { say } from "../../words/say.ts";
import { Questions } from "./Questions.tsx";

export function LinkScreen({ packed }: { packed: string }) {
  const { value: opened, error } = useReply("open", textToOpen(`#open/${packed}`));
  const [refusal, setRefusal] = useState<string>();
  useEffect(() => {
    const from = location.hash;
    // Back should skip this screen, and nobody who has left it should be fetched back.
    const show = (id: string) => location.hash === from && location.replace(`#${id}`);
    if (opened?.kind === "question") {
      paste(from);
      show("open");
    } else if (opened) keep(opened).then(show, (cause: Error) => setRefusal(cause.message));
  }, [opened]);
  return <Waiting error={error ?? refusal} />;
}

type Reviewable = Extract<Opened, { text: string }>;

function whyNoReview(opened: Reviewable): string | null {
  const hasShots = opened.kind === "game" ? opened.reviews.length > 0 : opened.entries > 0;
  if (!hasShots) return say("page-open-no-shots");
  return opened.kind === "log" && opened.unreviewable ? say(opened.unreviewable) : null;
}

/** A page on a home screen is not opened by links, so an invitation can be pasted too. */
function take(text: string): void {
  const [, invitation] = /#join\/(\S+\/\S+)/.exec(text) ?? [];
  if (invitation) go("join", invitation);
  else paste(text);
}

export function OpenScreen() {
  const given = content.value;
  const asked = given && "input" in given ? { ...given.input, answers: answers() } : null;
  const { value: opened, error } = useReply("open", asked);
  const backup = given && "backup" in given ? given.backup : null;
  const reviewable = opened && "text" in opened && whyNoReview(opened) === null ? opened : null;
  const result = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (opened?.kind === "question") remember(opened.question);
    // Someone who is typing must keep sight of the text.
    if (opened && !(document.activeElement instanceof HTMLTextAreaElement))
      requestAnimationFrame(() => result.current?.scrollIntoView({ block: "nearest" }));
  }, [opened]);

  async function open() {
    const visit = route.peek();
    if (backup) await restoreBackup(backup);
    const id = opened ? await keep(opened) : "";
    if (route.peek() === visit) location.assign(`#${id}`);
  }

  async function review({ text }: Reviewable) {
    const go = unlessLeft();
    go("review", await ask("pack", { text }));
  }

  return (
    <div class="opening card stack narrow">
      <div class="stack">
        <h1>{say("page-open-title")}</h1>
        <FileButton onChoose={choose}>{say("page-open-choose")}</FileButton>
        <Field label={say("page-open-paste")}>
          {(attributes) => (
            <textarea
              {...attributes}
              rows={3}
              wrap="off"
              spellcheck={false}
              placeholder={"E5 miss\nB2 hit\nB3 sunk P"}
              value={pasted.value}
              onInput={({ currentTarget }) => attempt(() => take(currentTarget.value))}
            />
          )}
        </Field>
        <RulesPicker
          text={choices.value.rules}
          unchosen={say("page-open-own-rules")}
          onChange={(rules) => answer({ rules })}
        />
      </div>
      <div class="stack" ref={result}>
        <Questions />
        <div class="stack" role="status">
          {given?.name && <p class="aside">{say("page-open-file", { name: given.name })}</p>}
          {error && <p class="warning">{error}</p>}
          {backup && <p>{say("page-open-backup")}</p>}
          {opened && <Found opened={opened} />}
          {asked && !opened && !error && <p class="aside working">{say("page-open-reading")}</p>}
        </div>
        {opened?.kind === "log" && <Board label={say("page-open-board")} board={opened.board} />}
        <div class="pair">
          <Button
            look="primary"
            unavailable={!backup && (!opened || opened.kind === "question")}
            onPress={open}
          >
            {say("page-open-button", { kind: backup ? "backup" : (opened?.kind ?? "") })}
          </Button>
          <Button
            icon="review"
            unavailable={!reviewable}
            onPress={() => reviewable && review(reviewable)}
          >
            {say("page-open-review")}
          </Button>
        </div>
      </div>
    </div>
  );
}

function describe(opened: Opened): string {
  switch (opened.kind) {
    case "log":
      return say("page-open-position", { rules: opened.rules.title, entries: opened.entries });
    case "puzzle":
      return say("page-open-puzzle", { id: opened.id });
    case "question": {
      const { about } = opened.question;
      return about === "encoding" ? say(opened.cause) : say("page-open-ask", { about });
    }
    case "game": {
      const { title, progress } = opened.summary;
      return opened.is_challenge
        ? say("page-open-challenge", { title })
        : say("page-open-game", { title, progress });
    }
  }
}

function Found({ opened }: { opened: Opened }) {
  const reason = "text" in opened && whyNoReview(opened);
  const notes = opened.kind === "log" ? opened.notes.map((note) => say(note)) : [];
  if (opened.kind === "game" && choices.value.rules) notes.push(say("page-open-keeps-rules"));
  if (reason) notes.push(say("page-open-no-review", { reason }));
  return (
    <>
      <p class="found">{describe(opened)}</p>
      {notes.map((note) => (
        <p key={note} class="aside">
          {note}
        </p>
      ))}
    </>
  );
}
