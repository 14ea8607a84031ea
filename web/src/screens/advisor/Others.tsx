// The way to any other position, such as one that was restored beside the one in use.

import { useReply } from "../../engine/ask.ts";
import { nameOf, type TextRecord } from "../../platform/records.ts";
import { list } from "../../platform/store.ts";
import { ADVISOR } from "../../state/advisor.ts";
import { href } from "../../state/route.ts";
import { say } from "../../words/say.ts";

export function Others({ id }: { id: string }) {
  const others = list(ADVISOR).filter((record) => record.id !== id);
  if (others.length === 0) return null;
  return (
    <nav class="stack" aria-label={say("page-advisor-others")}>
      <strong>{say("page-advisor-others")}</strong>
      {others.map((record) => (
        <Other key={record.id} {...record} />
      ))}
    </nav>
  );
}

function Other({ id, text, changed }: TextRecord) {
  const { value, error } = useReply("advisor", { text, command: null });
  const time = new Date(changed).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const about = value && { rules: value.view.rules.title, entries: value.view.entries.length };
  return (
    <a href={href("advisor", nameOf(id))}>
      {about ? say("page-advisor-other", { ...about, time }) : (error ?? say("page-loading"))}
    </a>
  );
}
