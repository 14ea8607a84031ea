import { useState } from "preact/hooks";
import { menu } from "../../engine/menu.ts";
import type { Advisor, AdvisorSession } from "../../state/advisor.ts";
import { mention } from "../../state/notices.ts";
import { TextField } from "../../ui/Field.tsx";
import { Form } from "../../ui/Form.tsx";
import { say } from "../../words/say.ts";

export function GameName({ session, view }: { session: AdvisorSession; view: Advisor }) {
  const [typed, setTyped] = useState<string | null>(null);
  const { name, title } = view.summary;

  async function rename() {
    const { summary } = await session.send({ rename: typed ?? name });
    setTyped(null);
    mention(say("page-advised-renamed", { name: summary.title }));
  }

  return (
    <Form class="game-name" onSubmit={rename}>
      <TextField
        label={say("page-advised-name")}
        value={typed ?? name}
        placeholder={name ? "" : say(title)}
        longest={menu.longest_name}
        onInput={setTyped}
      />
      <button type="submit" class="button">
        {say("page-advised-rename")}
      </button>
    </Form>
  );
}
