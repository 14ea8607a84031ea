// Every stage of the ladder, with its stars. One that is open can be played again.

import type { StageView } from "../../engine/protocol.ts";
import { playStage } from "../../state/ladder.ts";
import { attempt } from "../../state/notices.ts";
import { useLadder } from "../../state/results.ts";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Stars } from "../../ui/Stars.tsx";
import { Waiting } from "../../ui/Status.tsx";
import { Tabs } from "../../ui/Tabs.tsx";
import { say } from "../../words/say.ts";

export function LadderScreen() {
  const { value: ladder, error } = useLadder();
  return (
    <div class="narrow stack">
      <Tabs current="ladder" />
      <h1 class="unseen">{say("page-tab-ladder")}</h1>
      {ladder ? (
        <>
          <p class="aside">{say("page-ladder-help", { stars: ladder.stars.text })}</p>
          <ol class="ladder">
            {ladder.stages.map((it) => (
              <Stage key={it.stage} {...it} isCurrent={it.stage === ladder.current.stage} />
            ))}
          </ol>
        </>
      ) : (
        <Waiting error={error} />
      )}
    </div>
  );
}

function Stage(view: StageView & { isCurrent: boolean }) {
  const { stage, name, details, stars, is_open, isCurrent } = view;
  return (
    <li class={classes("", { won: stars.earned > 0, current: isCurrent })}>
      <button type="button" disabled={!is_open} onClick={() => attempt(() => playStage(stage))}>
        <span class="number">{stage}</span>{" "}
        <span class="name">
          <strong>{say(name)}</strong> <span class="aside">{say(details)}</span>
        </span>{" "}
        {is_open ? <Stars stars={stars} /> : <Icon name="lock" />}
      </button>
    </li>
  );
}
