// Failures that can befall any screen, each with a way on.

import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { engineTrouble, retry } from "../engine/failure.ts";
import { overtaken, refresh, storageTrouble } from "../platform/store.ts";
import { isJoined } from "../state/joining.ts";
import { say } from "../words/say.ts";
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
    overtaken.value = [];
  };
  return (
    <>
      {engineTrouble.value && (
        <Warning text={engineTrouble.value}>
          <Button onPress={retry}>{say("page-try-again")}</Button>
          <Button onPress={() => location.reload()}>{say("page-reload")}</Button>
        </Warning>
      )}
      {storageTrouble.value && (
        <Warning text={say("page-storage-trouble", { trouble: storageTrouble.value })}>
          <BackUpButton />
          <Button onPress={refresh}>{say("page-save-again")}</Button>
        </Warning>
      )}
      {overtaken.value.some((id) => !isJoined(id)) && (
        <Warning text={say("page-kept-as-copy")}>
          <Button onPress={forgetCopy}>{say("page-ok")}</Button>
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
    <Failed cause={say("page-not-drawn", { cause: String(error) })}>
      <Button onPress={redraw}>{say("page-try-again")}</Button>
      <BackUpButton />
    </Failed>
  );
}
