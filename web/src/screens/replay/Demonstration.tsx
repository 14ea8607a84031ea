// A game that plays itself. It is nobody's, so it is never stored.

import { useEffect, useState } from "preact/hooks";
import { ask } from "../../engine/ask.ts";
import { retries } from "../../engine/failure.ts";
import type { BattleCommand, Next, Played } from "../../engine/protocol.ts";
import { randomSeed } from "../../state/placing.ts";
import { reportUnasked } from "../../state/visit.ts";
import { Button } from "../../ui/Button.tsx";
import { Waiting } from "../../ui/Status.tsx";
import { say, sayEach } from "../../words/say.ts";

import { Theatre } from "./Theatre.tsx";

/** It goes on with the save `text`, or else starts a new game. */
export function Demonstration({ text }: { text?: string }) {
  const [played, setPlayed] = useState<Played>();
  const [error, setError] = useState<string>();
  const [paused, setPaused] = useState(false);
  const retried = retries.value;

  async function show(text: string, command: BattleCommand | null) {
    const next = await ask("battle", { text, command, unsaved: null });
    // A move that was slow must not replace a game that has been started since.
    setPlayed((shown) => (command && shown?.text !== text ? shown : next));
  }

  async function begin(coming: Promise<Next>) {
    const next = await coming;
    if (next.kind === "battle") await show(next.text, null);
  }

  useEffect(() => {
    if (played) return;
    const choices = { opponent: "demonstration", rules: "classic", islands: null } as const;
    const begun = text
      ? show(text, null)
      : begin(ask("start", { choices, seed: randomSeed(), is_seeded: false }));
    begun.catch((cause: Error) => setError(cause.message));
  }, [retried]);

  if (!played) return <Waiting error={error} />;
  const { summary, phase, target, calls, briefing, position } = played.view;
  const shots = calls[0]?.shots ?? [];
  const isOver = phase.kind === "over";
  const lines = isOver ? [phase.headline, ...phase.details] : shots.map(({ text }) => text);
  const step = () => show(played.text, "advance");

  return (
    <Theatre
      title={say(summary.title)}
      progress={say(summary.progress)}
      board={target}
      shots={shots}
      caption={sayEach(briefing ? [briefing] : lines).join(" ")}
      position={position}
      onElapsed={paused || isOver ? null : () => step().catch(reportUnasked)}
    >
      <div class="tools">
        <Button
          icon={paused ? "play" : "pause"}
          unavailable={isOver}
          onPress={() => setPaused(!paused)}
        >
          {paused ? say("page-watch") : say("page-pause")}
        </Button>
        <span data-repeats>
          <Button
            icon="next"
            unavailable={isOver}
            onPress={() => {
              setPaused(true);
              return step();
            }}
          >
            {say("page-step")}
          </Button>
        </span>
        <Button
          icon="rotate"
          onPress={() => begin(ask("again", { text: played.text, seed: randomSeed() }))}
        >
          {say("page-watch-another")}
        </Button>
      </div>
    </Theatre>
  );
}
