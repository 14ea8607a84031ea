import { useEffect } from "preact/hooks";
import { notice, spoken } from "../state/notices.ts";
import { say } from "../words/say.ts";
import { Button } from "./Button.tsx";

const FADE_MS = 4000;

function dismiss(): void {
  notice.value = null;
}

/** The live regions. They stay in the page for good, since one added later may go unheard. */
export function LiveRegions() {
  const current = notice.value;
  const lines = spoken.value;
  useEffect(() => {
    const timer = current?.lasting === false ? setTimeout(dismiss, FADE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [current]);

  return (
    <>
      <div class="notices" role="alert">
        {current && (
          <div class="notice">
            <p>
              {current.text}
              {current.toCopy && (
                <textarea
                  readOnly
                  rows={current.toCopy.text.split("\n").length}
                  aria-label={current.toCopy.what}
                  value={current.toCopy.text}
                  onFocus={(event) => event.currentTarget.select()}
                />
              )}
            </p>
            <Button look="quiet" icon="close" label={say("page-dismiss")} onPress={dismiss} />
          </div>
        )}
      </div>
      <div class="unseen" role="log" aria-live="polite">
        {lines.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
