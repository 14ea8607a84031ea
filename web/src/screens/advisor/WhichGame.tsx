// The games that people know by name, each with its fleet. One tap begins any of them.

import { useId, useRef, useState } from "preact/hooks";
import { Hull } from "../../board/Hull.tsx";
import { useReply } from "../../engine/ask.ts";
import { menu } from "../../engine/menu.ts";
import type { ChoiceView, RulesView } from "../../engine/protocol.ts";
import { chooseGame, lastChoice } from "../../state/advisor.ts";
import { attempt } from "../../state/notices.ts";
import { unlessLeft } from "../../state/route.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { RulesPicker } from "../../ui/RulesPicker.tsx";
import { say } from "../../words/say.ts";

export function WhichGame() {
  const heading = useId();
  // A choice moves to the front only on the next visit, and not while its game is opening.
  const [last] = useState(lastChoice);
  const known = menu.known_games.find(({ choice }) => choice === last);
  const own = useReply("rules", last && !known ? { text: last } : null).value;
  const [ownRules, setOwnRules] = useState((!known && last) || (menu.presets[0]?.text ?? ""));
  const isBeginning = useRef(false);
  const first =
    known ?? (own && { choice: own.text, title: own.title, about: own.summary, rules: own });
  const games = [first ?? [], menu.known_games.filter((game) => game !== known)].flat();

  async function begin(choice: string) {
    if (isBeginning.current) return;
    isBeginning.current = true;
    try {
      const go = unlessLeft();
      go("advisor", await chooseGame(choice));
    } finally {
      isBeginning.current = false;
    }
  }

  return (
    <section class="stack" aria-labelledby={heading}>
      <h2 id={heading}>{say("page-advised-which")}</h2>
      <div class="known-games">
        {games.map((game) => (
          <Game key={game.choice} {...game} isLast={game === first} begin={begin} />
        ))}
      </div>
      <details class="card own-rules">
        <summary>{say("page-advised-own")}</summary>
        <div class="stack">
          <RulesPicker text={ownRules} onChange={setOwnRules} />
          <Button look="primary" onPress={() => begin(ownRules)}>
            {say("page-advised-begin")}
          </Button>
        </div>
      </details>
    </section>
  );
}

interface GameProps extends ChoiceView {
  isLast: boolean;
  begin(choice: string): Promise<void>;
}

function Game({ choice, title, about, rules, isLast, begin }: GameProps) {
  return (
    <button
      type="button"
      class={classes("known-game card", { again: isLast })}
      onClick={() => attempt(() => begin(choice))}
    >
      <strong>{say(title)}</strong> <span class="aside">{say(about)}</span>{" "}
      <FleetPicture rules={rules} />{" "}
      {isLast && <span class="last-choice">{say("page-advised-last")}</span>}
    </button>
  );
}

function FleetPicture({ rules: { lengths } }: { rules: RulesView }) {
  return (
    <span class="fleet-picture" role="img" aria-label={say("page-advised-fleet", { lengths })}>
      {lengths.map((length, index) => (
        <span key={index} style={{ "--length": length }}>
          <Hull ship={{ length }} />
        </span>
      ))}
    </span>
  );
}
