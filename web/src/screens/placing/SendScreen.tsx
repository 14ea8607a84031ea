import { useReply } from "../../engine/ask.ts";
import { read } from "../../platform/store.ts";
import { href } from "../../state/route.ts";
import { outward } from "../../state/sharing.ts";
import { LinkToSend } from "../../ui/LinkToSend.tsx";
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
  const link = outward(next.link);
  return (
    <div class="card stack narrow">
      <h1>{say("page-send-heading")}</h1>
      <p>{say("page-send-help", { invitation: next.invitation })}</p>
      <LinkToSend link={link} help={say("page-send-link-help")} words={say(next.invitation)}>
        <a class="button" href={href("")}>
          {say("page-done")}
        </a>
      </LinkToSend>
    </div>
  );
}
