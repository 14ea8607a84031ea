// Who the opponent is, and what has been noticed of them.

import { useRef, useState } from "preact/hooks";
import { useReply } from "../../engine/ask.ts";
import type { Message } from "../../engine/protocol.ts";
import { list } from "../../platform/store.ts";
import type { Advisor, AdvisorSession } from "../../state/advisor.ts";
import { attempt, mention } from "../../state/notices.ts";
import { PLAYER, PROFILE } from "../../state/profiles.ts";
import { href } from "../../state/route.ts";
import { Field, TextField } from "../../ui/Field.tsx";
import { Form } from "../../ui/Form.tsx";
import { say, sayAll } from "../../words/say.ts";

/** No opponent has an empty name. */
const NEW_FRIEND = "";

interface Props {
  session: AdvisorSession;
  view: Advisor;
  assumptions: Message[] | undefined;
}

export function Opponent({ session, view, assumptions }: Props) {
  const { opponent, opponents, profile_key } = view;
  const [newName, setNewName] = useState<string | null>(null);
  // The words stay while the odds are away, so that the controls below do not move.
  const said = useRef({ opponent, words: "" });
  if (assumptions) said.current = { opponent, words: sayAll(assumptions) };
  const help = said.current.opponent === opponent ? said.current.words : "";
  const others = [PLAYER, profile_key].map((key) => `${PROFILE}/${key}`);
  const friends = list(PROFILE).filter(({ id }) => !others.includes(id));

  async function choose(name: string) {
    const { notices } = await session.send({ opponent: name });
    if (newName !== null) mention(sayAll(notices));
    setNewName(null);
  }

  return (
    <>
      <Field label={say("page-advisor-opponent")} help={help}>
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
                {say(title)}
              </option>
            ))}
            {friends.map(({ id, text }) => (
              <Friend key={id} text={text} />
            ))}
            <option value={NEW_FRIEND}>{say("page-advisor-new-friend")}</option>
          </select>
        )}
      </Field>
      {newName !== null && (
        <Form class="stack" onSubmit={() => choose(newName)}>
          <TextField
            label={say("page-advisor-friends-name")}
            value={newName}
            onInput={setNewName}
          />
          <button type="submit" class="button">
            {say("page-advisor-add-friend")}
          </button>
        </Form>
      )}
      {profile_key && <a href={href("opponents")}>{say("page-opponents-heading")}</a>}
    </>
  );
}

function Friend({ text }: { text: string }) {
  const profile = useReply("profile", { text, is_studied: false }).value;
  return profile ? <option value={profile.name}>{say(profile.title)}</option> : null;
}
