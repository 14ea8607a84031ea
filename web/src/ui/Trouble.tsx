// Failures that can befall any screen, each with a way on.

import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { engineTrouble, retry } from "../engine/failure.ts";
import { keptAsCopy, refresh, storageTrouble } from "../platform/store.ts";
import { BackUpButton } from "./Backup.tsx";
import { Button } from "./Button.tsx";
import { Failed } from "./Status.tsx";

function Warning({ text, children }: { text: string; children: ComponentChildren }) {
  return (
    <div class="warning stack">
      <p role="alert">{text}</p>
      <div class="buttons">{children}</div>
    </div>
  );
}

export function Warnings() {
  const forgetCopy = () => {
    keptAsCopy.value = null;
  };
  return (
    <>
      {engineTrouble.value && (
        <Warning text={engineTrouble.value}>
          <Button onPress={retry}>Try again</Button>
          <Button onPress={() => location.reload()}>Reload</Button>
        </Warning>
      )}
      {storageTrouble.value && (
        <Warning
          text={`This browser's storage is ${storageTrouble.value}, so new moves will be lost if you close or reload the page.`}
        >
          <BackUpButton />
          <Button onPress={refresh}>Save again</Button>
        </Warning>
      )}
      {keptAsCopy.value && (
        <Warning text="Another tab went on while moves made here were unsaved. They are kept as a copy, under Your games.">
          <Button onPress={forgetCopy}>OK</Button>
        </Warning>
      )}
    </>
  );
}

/** Stands in for a screen that throws while it is being drawn. */
export function ErrorBoundary({ children }: { children: ComponentChildren }) {
  const [error, redraw] = useErrorBoundary(console.error);
  if (!error) return children;
  return (
    <Failed cause={`This screen could not be drawn (${error}). Nothing stored has been changed.`}>
      <Button onPress={redraw}>Try again</Button>
      <BackUpButton />
    </Failed>
  );
}
