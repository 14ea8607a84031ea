import type { ComponentChildren } from "preact";
import { canShare, copy, hasAddress, share } from "../state/sharing.ts";
import { say } from "../words/say.ts";
import { Button } from "./Button.tsx";
import { Field } from "./Field.tsx";

interface Props {
  link: string;
  help: string;
  /** What is shared along with the link. */
  words?: string;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A link in plain sight, so that it can be taken even where the browser will not copy it. */
export function LinkToSend({ link, help, words, children }: Props) {
  const shared = words ? `${words} ${link}` : link;
  return (
    <>
      <Field label={say("page-send-link")} help={help}>
        {(attributes) => (
          <input
            {...attributes}
            readOnly
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
      </Field>
      {!hasAddress && <p>{say("page-send-from-disk")}</p>}
      <div class="buttons">
        <Button look="primary" icon="link" onPress={() => copy(say("page-link"), link)}>
          {say("page-copy-link")}
        </Button>
        {canShare && (
          <Button icon="share" onPress={() => share(say("page-link"), shared)}>
            {say("page-share")}
          </Button>
        )}
        {children}
      </div>
    </>
  );
}
