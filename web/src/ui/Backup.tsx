import { backUp } from "../platform/backup.ts";
import { restoreBackup } from "../state/restoring.ts";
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
