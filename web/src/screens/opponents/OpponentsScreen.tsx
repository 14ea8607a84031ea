// What has been learnt of the player and of each friend, and the ways to move or forget it.

import { useState } from "preact/hooks";
import { useReply } from "../../engine/ask.ts";
import type { TextRecord } from "../../platform/records.ts";
import { list, remove } from "../../platform/store.ts";
import { mention } from "../../state/notices.ts";
import { lessonOf, PROFILE, teach } from "../../state/profiles.ts";
import { download } from "../../state/sharing.ts";
import { Button } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/FileButton.tsx";

const MAX_BYTES = 5_000_000;

async function addProfile(file: File): Promise<void> {
  if (file.size > MAX_BYTES) throw new Error("That is over 5 MB, far larger than any profile.");
  await teach(await lessonOf(new Uint8Array(await file.arrayBuffer())));
  mention("The profile's games are here now.");
}

export function OpponentsScreen() {
  const records = list(PROFILE).sort((a, b) => a.id.localeCompare(b.id));
  return (
    <div class="narrow stack">
      <h1>What has been learnt</h1>
      <p class="aside">
        On Hard and Nightmare the computer studies your fleet once a game is over. The advisor does
        the same for a friend whom you name. All of it stays in this browser.
      </p>
      {records.length === 0 && <p>Nothing has been learnt yet.</p>}
      {records.map((record) => (
        <ProfileCard key={record.id} {...record} />
      ))}
      <div class="buttons">
        <FileButton onChoose={addProfile}>Add a profile from a file</FileButton>
      </div>
    </div>
  );
}

function ProfileCard({ id, text }: TextRecord) {
  const { value: profile, error } = useReply("profile", { text });
  const [isAsking, setAsking] = useState(false);
  const file = `${id.replace("/", "-")}.json`;
  return (
    <section class="card stack">
      <h2>{profile?.title ?? file}</h2>
      {error && <p class="warning">{error} It is left as it is.</p>}
      {profile?.noticed.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      <div class="buttons">
        <Button icon="download" onPress={() => download(file, text)}>
          Save as a file
        </Button>
        <Button pressed={isAsking} onPress={() => setAsking(!isAsking)}>
          Forget
        </Button>
      </div>
      {isAsking && (
        <div class="buttons">
          <Button onPress={() => remove(id)}>Yes, forget all these games</Button>
        </div>
      )}
    </section>
  );
}
