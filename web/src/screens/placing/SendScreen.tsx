import { useReply } from "../../engine/ask.ts";
import { canShare, copy, share } from "../../platform/export.ts";
import { read } from "../../platform/store.ts";
import { href } from "../../state/route.ts";
import { Button } from "../../ui/Button.tsx";
import { Field } from "../../ui/Field.tsx";
import { Failed, Waiting } from "../../ui/Status.tsx";

/** The link to a fleet that has been placed for a friend. */
export function SendScreen({ id }: { id: string }) {
  const text = read(id)?.text;
  const { value: next, error } = useReply("finish_placing", text ? { text, profile: "" } : null);
  if (text && !next) return <Waiting error={error} />;
  if (next?.kind !== "challenge") {
    return <Failed cause="There is no fleet to send here. A friend's link has #open in it." />;
  }
  const link = new URL(next.link, location.href).href;
  return (
    <div class="card stack narrow">
      <h1>Your fleet is hidden</h1>
      <p>Send this link to a friend, with the words: “{next.invitation}”</p>
      <Field
        label="The link"
        help="It hides the ships from a glance, but not from a determined cheat."
      >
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
        <Button look="primary" icon="link" onPress={() => copy("Link", link)}>
          Copy the link
        </Button>
        {canShare && (
          <Button icon="share" onPress={() => share("Link", `${next.invitation} ${link}`)}>
            Share
          </Button>
        )}
        <a class="button" href={href("")}>
          Done
        </a>
      </div>
    </div>
  );
}
