import { useReply } from "../../engine/ask.ts";
import { read } from "../../platform/store.ts";
import { href } from "../../state/route.ts";
import { canShare, copy, share } from "../../state/sharing.ts";
import { Button } from "../../ui/Button.tsx";
import { Field } from "../../ui/Field.tsx";
import { Failed, Waiting } from "../../ui/Status.tsx";
import { say } from "../../words/say.ts";

/** The link to a fleet that has been placed for a friend. */
export function SendScreen({ id }: { id: string }) {
  const text = read(id)?.text;
  const { value: next, error } = useReply("finish_placing", text ? { text, profile: "" } : null);
  if (text && !next) return <Waiting error={error} />;
  if (next?.kind !== "challenge") {
    return <Failed cause={say("page-send-missing")} />;
  }
  const link = new URL(next.link, location.href).href;
  return (
    <div class="card stack narrow">
      <h1>{say("page-send-heading")}</h1>
      <p>{say("page-send-help", { invitation: next.invitation })}</p>
      <Field label={say("page-send-link")} help={say("page-send-link-help")}>
        {(attributes) => (
          <input
            {...attributes}
            readOnly
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
      </Field>
      <div class="buttons">
        <Button look="primary" icon="link" onPress={() => copy(say("page-link"), link)}>
          {say("page-copy-link")}
        </Button>
        {canShare && (
          <Button
            icon="share"
            onPress={() => share(say("page-link"), `${say(next.invitation)} ${link}`)}
          >
            {say("page-share")}
          </Button>
        )}
        <a class="button" href={href("")}>
          {say("page-done")}
        </a>
      </div>
    </div>
  );
}
