// What is wanted now and then: copying a board, the rules, the letters, links and files.

import type { AdvisorCommand } from "../../engine/protocol.ts";
import type { Advisor, AdvisorSession } from "../../state/advisor.ts";
import { attempt, mention } from "../../state/notices.ts";
import { go } from "../../state/route.ts";
import { copyLink, download } from "../../state/sharing.ts";
import { Button } from "../../ui/Button.tsx";
import { Field } from "../../ui/Field.tsx";
import { RulesPicker } from "../../ui/RulesPicker.tsx";

export function Tools({ session, view }: { session: AdvisorSession; view: Advisor }) {
  const { rules, position, entries, copying, volley } = view;
  const isEmpty = entries.length === 0;

  /** The board may be out of view from here, so what happened is said over the page. */
  async function send(command: AdvisorCommand) {
    const { notice } = await session.send(command);
    if (notice) mention(notice);
  }

  async function showBoard(command: AdvisorCommand) {
    await send(command);
    scrollTo(0, 0);
  }

  return (
    <>
      <div class="pair">
        <Button pressed={copying !== null} onPress={() => showBoard({ copy: !copying })}>
          Copy a board
        </Button>
        <Button unavailable={isEmpty} onPress={() => showBoard({ restart: rules.text })}>
          Start over
        </Button>
        <Button icon="link" onPress={() => copyLink("open", position)}>
          Link
        </Button>
        <Button icon="download" onPress={() => download("position.log", position)}>
          Shot log
        </Button>
        <Button icon="rotate" onPress={() => showBoard("turn_letters")}>
          Turn letters
        </Button>
        <Button icon="open" onPress={() => go("open")}>
          Open
        </Button>
      </div>
      <RulesPicker
        text={rules.text}
        onChange={(text) => (isEmpty ? session.send({ restart: text }) : send({ use_rules: text }))}
      />
      {volley && (
        <Field label="Shots in your volley" help="One for each of your own ships afloat.">
          {(attributes) => (
            <select
              {...attributes}
              value={volley[0]}
              onChange={({ currentTarget: { value } }) =>
                attempt(() => send({ volley: Number(value) }))
              }
            >
              {Array.from({ length: volley[1] }, (_, fewer) => (
                <option key={fewer}>{volley[1] - fewer}</option>
              ))}
            </select>
          )}
        </Field>
      )}
      <p class="aside keys">Arrow keys choose a cell. M, H and S answer the question.</p>
    </>
  );
}
