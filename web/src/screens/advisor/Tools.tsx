// What is wanted now and then: the rules, the letters, links and files.

import type { AdvisorCommand } from "../../engine/protocol.ts";
import type { Advisor, AdvisorSession } from "../../state/advisor.ts";
import { attempt, mention } from "../../state/notices.ts";
import { go, goBack } from "../../state/route.ts";
import { copyLink, download } from "../../state/sharing.ts";
import { Button } from "../../ui/Button.tsx";
import { Field } from "../../ui/Field.tsx";
import { RulesPicker } from "../../ui/RulesPicker.tsx";
import { say, sayAll } from "../../words/say.ts";

export function Tools({ session, view }: { session: AdvisorSession; view: Advisor }) {
  const { rules, log, shared, board, entries, volley } = view;
  const isEmpty = entries.length === 0;
  const hasIslands = board.cells.flat().some(({ state }) => state === "island");

  /** The board may be out of view from here, so what happened is said over the page. */
  async function send(command: AdvisorCommand) {
    const { notices } = await session.send(command);
    if (notices.length > 0) mention(sayAll(notices));
  }

  async function showBoard(command: AdvisorCommand) {
    await send(command);
    scrollTo(0, 0);
  }

  return (
    <>
      <div class="pair">
        <Button onPress={() => goBack("advisor")}>{say("page-advised-all")}</Button>
        <Button
          unavailable={isEmpty && !hasIslands}
          onPress={() => showBoard({ restart: rules.text })}
        >
          {say("page-advisor-restart")}
        </Button>
        <Button icon="link" onPress={() => copyLink("open", shared)}>
          {say("page-link")}
        </Button>
        <Button icon="download" onPress={() => download("position.log", log)}>
          {say("page-shot-log")}
        </Button>
        <Button icon="rotate" onPress={() => showBoard("turn_letters")}>
          {say("page-advisor-turn-letters")}
        </Button>
        <Button icon="open" onPress={() => go("open")}>
          {say("page-advisor-open")}
        </Button>
      </div>
      <RulesPicker
        text={rules.text}
        onChange={(text) =>
          isEmpty ? session.send({ use_rules: text }) : send({ use_rules: text })
        }
      />
      {volley && (
        <Field label={say("page-advisor-volley")} help={say("page-advisor-volley-help")}>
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
      <p class="aside keys">{say("page-advisor-keys")}</p>
    </>
  );
}
