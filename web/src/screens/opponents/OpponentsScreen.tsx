// What has been learnt of the player and of each friend, and the ways to move or forget it.

import { useState } from "preact/hooks";
import { useReply } from "../../engine/ask.ts";
import { decode } from "../../platform/decode.ts";
import type { TextRecord } from "../../platform/records.ts";
import { list, remove } from "../../platform/store.ts";
import { mention } from "../../state/notices.ts";
import { forget, lessonOf, PROFILE, teach } from "../../state/profiles.ts";
import { download } from "../../state/sharing.ts";
import { Button } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { say } from "../../words/say.ts";

const MAX_MEGABYTES = 20;
const GAMES_AT_A_TIME = 20;

async function addProfile(file: File): Promise<void> {
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new Error(say("page-opponents-too-large", { megabytes: MAX_MEGABYTES }));
  await teach(await lessonOf(await decode(file)));
  mention(say("page-opponents-added"));
}

export function OpponentsScreen() {
  const records = list(PROFILE).sort((a, b) => a.id.localeCompare(b.id));
  return (
    <div class="narrow stack">
      <h1>{say("page-opponents-heading")}</h1>
      <p class="aside">{say("page-opponents-help")}</p>
      {records.length === 0 && <p>{say("page-opponents-none")}</p>}
      {records.map((record) => (
        <ProfileCard key={record.id} record={record} />
      ))}
      <div class="buttons">
        <FileButton onChoose={addProfile}>{say("page-opponents-add")}</FileButton>
      </div>
    </div>
  );
}

function ProfileCard({ record }: { record: TextRecord }) {
  const { id, text } = record;
  const { value: profile, error } = useReply("profile", { text, is_studied: true });
  const [open, setOpen] = useState<"games" | "forget" | null>(null);
  const toggle = (part: typeof open) => ({
    pressed: open === part,
    onPress: () => setOpen(open === part ? null : part),
  });
  const file = `${id.replace("/", "-")}.json`;
  return (
    <section class="card stack">
      <h2>{error ? file : say(profile?.title ?? "page-loading")}</h2>
      {error && <p class="warning">{say("page-opponents-unreadable", { cause: error })}</p>}
      {profile?.noticed.map((sentence, index) => (
        <p key={index}>{say(sentence)}</p>
      ))}
      <div class="buttons">
        <Button unavailable={!profile?.games} {...toggle("games")}>
          {say("page-opponents-games")}
        </Button>
        <Button icon="download" onPress={() => download(file, text)}>
          {say("page-opponents-save")}
        </Button>
        <Button {...toggle("forget")}>{say("page-opponents-forget")}</Button>
      </div>
      {open === "games" && <Games key={text} record={record} />}
      {open === "forget" && (
        <div class="buttons">
          <Button onPress={() => (error ? remove(id) : forget(record, null))}>
            {say("page-opponents-confirm-forget")}
          </Button>
        </div>
      )}
    </section>
  );
}

/** The latest comes first. */
function Games({ record }: { record: TextRecord }) {
  const [count, setCount] = useState(GAMES_AT_A_TIME);
  const [asking, setAsking] = useState(0);
  const games = useReply("profile_games", { text: record.text, count }).value ?? [];
  return (
    <>
      {games.map(([number, title]) => (
        <div key={number} class="stack">
          <p class="aside">{say(title)}</p>
          <div class="buttons">
            <Button
              pressed={asking === number}
              onPress={() => setAsking(asking === number ? 0 : number)}
            >
              {say("page-opponents-remove", { number })}
            </Button>
            {asking === number && (
              <Button onPress={() => forget(record, number)}>
                {say("page-opponents-confirm-remove", { number })}
              </Button>
            )}
          </div>
        </div>
      ))}
      {(games.at(-1)?.[0] ?? 1) > 1 && (
        <Button onPress={() => setCount(count * 2)}>{say("page-opponents-more-games")}</Button>
      )}
    </>
  );
}
