// Who the opponent is, and what has been noticed of them.

import { useRef, useState } from "preact/hooks";
import { useReply } from "../../engine/ask.ts";
import { list } from "../../platform/store.ts";
import type { Advisor, AdvisorSession } from "../../state/advisor.ts";
import { attempt } from "../../state/notices.ts";
import { PLAYER, PROFILE } from "../../state/profiles.ts";
import { href } from "../../state/route.ts";
import { Field, TextField } from "../../ui/Field.tsx";
import { Form } from "../../ui/Form.tsx";

/** No opponent has an empty name. */
const NEW_FRIEND = "";

interface Props {
  session: AdvisorSession;
  view: Advisor;
  assumptions: string[] | undefined;
}

export function Opponent({ session, view, assumptions }: Props) {
  const { opponent, opponents, profile_key } = view;
  const [newName, setNewName] = useState<string | null>(null);
  // The words stay while the odds are away, so that the controls below do not move.
  const said = useRef("");
  said.current = assumptions?.join(" ") ?? said.current;
  const others = [PLAYER, profile_key].map((key) => `${PROFILE}/${key}`);
  const friends = list(PROFILE).filter(({ id }) => !others.includes(id));

  async function choose(name: string) {
    await session.send({ opponent: name });
    setNewName(null);
  }

  return (
    <>
      <Field label="Who is your opponent?" help={said.current}>
        {(attributes) => (
          <select
            {...attributes}
            value={newName === null ? opponent : NEW_FRIEND}
            onChange={({ currentTarget: { value } }) =>
              value === NEW_FRIEND ? setNewName("") : attempt(() => choose(value))
            }
          >
            {opponents.map(([name, title]) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
            {friends.map(({ id, text }) => (
              <Friend key={id} text={text} />
            ))}
            <option value={NEW_FRIEND}>A friend, by name…</option>
          </select>
        )}
      </Field>
      {newName !== null && (
        <Form class="stack" onSubmit={() => choose(newName)}>
          <TextField label="Your friend's name" value={newName} onInput={setNewName} />
          <button type="submit" class="button">
            Remember their games
          </button>
        </Form>
      )}
      {profile_key && <a href={href("opponents")}>What has been learnt</a>}
    </>
  );
}

function Friend({ text }: { text: string }) {
  const profile = useReply("profile", { text }).value;
  return profile ? <option value={profile.name}>{profile.title}</option> : null;
}
