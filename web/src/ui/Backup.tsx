import { ask } from "../engine/ask.ts";
import { backUp, restore } from "../platform/backup.ts";
import { download } from "../platform/export.ts";
import { list } from "../platform/store.ts";
import { mergeProfiles, PROFILE } from "../state/profiles.ts";
import { Button } from "./Button.tsx";
import { FileButton } from "./FileButton.tsx";
import { mention } from "./notices.ts";

export function BackUpButton() {
  return (
    <Button
      icon="download"
      onPress={async () => download("battleship-backup.json", await backUp())}
    >
      Back up everything
    </Button>
  );
}

export async function restoreBackup(file: Blob): Promise<void> {
  const added = await restore(file, {
    ...Object.fromEntries(list(PROFILE).map(({ id }) => [id, mergeProfiles])),
    results: (text, other) => ask("merge_results", { text, other }),
  });
  const items = added === 1 ? "1 item" : `${added} items`;
  mention(added ? `Restored ${items}.` : "All of that backup is here already.");
}

export function Backup() {
  return (
    <section class="card stack">
      <h2>Back up or restore</h2>
      <p class="aside">
        One file holds your games, results, profiles and settings. Restoring it adds to what is
        here, and overwrites nothing.
      </p>
      <div class="buttons">
        <BackUpButton />
        <FileButton onChoose={restoreBackup}>Restore a backup</FileButton>
      </div>
    </section>
  );
}
