import { ask } from "../engine/ask.ts";
import { backUp, restore } from "../platform/backup.ts";
import { list } from "../platform/store.ts";
import { mention } from "../state/notices.ts";
import { mergeProfiles, PROFILE } from "../state/profiles.ts";
import { download } from "../state/sharing.ts";
import { say } from "../words/say.ts";
import { Button } from "./Button.tsx";
import { FileButton } from "./FileButton.tsx";

export function BackUpButton() {
  return (
    <Button
      icon="download"
      onPress={async () => download("battleship-backup.json", await backUp())}
    >
      {say("page-back-up")}
    </Button>
  );
}

export async function restoreBackup(file: Blob): Promise<void> {
  const added = await restore(file, {
    ...Object.fromEntries(list(PROFILE).map(({ id }) => [id, mergeProfiles])),
    results: (text, other) => ask("merge_results", { text, other }),
  });
  mention(say("page-restored", { count: added }));
}

export function Backup() {
  return (
    <section class="card stack">
      <h2>{say("page-backup-heading")}</h2>
      <p class="aside">{say("page-backup-help")}</p>
      <div class="buttons">
        <BackUpButton />
        <FileButton onChoose={restoreBackup}>{say("page-restore")}</FileButton>
      </div>
    </section>
  );
}
