import { backUp, restore } from "../platform/backup.ts";
import { download } from "../platform/export.ts";
import { Button } from "./Button.tsx";
import { Field } from "./Field.tsx";
import { attempt, mention } from "./notices.ts";
import { plural } from "./wording.ts";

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

async function restoreFrom(input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  try {
    const added = await restore(file);
    mention(added ? `Restored ${plural(added, "item")}.` : "All of that backup is here already.");
  } finally {
    // Otherwise the same file could not be chosen again.
    input.value = "";
  }
}

export function Backup() {
  return (
    <details>
      <summary>Back up or restore</summary>
      <div class="stack">
        <BackUpButton />
        <Field label="Restore a backup" help="It adds to what is here, and overwrites nothing.">
          {(attributes) => (
            <input
              {...attributes}
              type="file"
              onChange={({ currentTarget }) => attempt(() => restoreFrom(currentTarget))}
            />
          )}
        </Field>
      </div>
    </details>
  );
}
