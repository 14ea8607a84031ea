import { useRef, useState } from "preact/hooks";
import { useReply } from "../../engine/ask.ts";
import type { ReplayView } from "../../engine/protocol.ts";
import { nameOf } from "../../platform/records.ts";
import { read } from "../../platform/store.ts";
import { goBack } from "../../state/route.ts";
import { Button } from "../../ui/Button.tsx";
import { prefersStillness } from "../../ui/motion.ts";
import { Failed, Waiting } from "../../ui/Status.tsx";
import { say, sayEach } from "../../words/say.ts";
import { Theatre } from "./Theatre.tsx";

export function ReplayScreen({ id }: { id: string }) {
  const text = read(id)?.text;
  if (!text) return <Failed cause={say("page-game-missing")} />;
  return <Replay text={text} onDone={() => goBack("game", nameOf(id))} />;
}

export function Replay({ text, onDone }: { text: string; onDone(): void }) {
  const [frame, setFrame] = useState(0);
  const [playing, setPlaying] = useState(!prefersStillness());
  const { value, error } = useReply("replay", { text, frame });
  // A frame stays until the next has come, so that its ships can slide.
  const shown = useRef<ReplayView>(undefined);
  shown.current = value ?? shown.current;
  const view = shown.current;
  if (!view) return <Waiting error={error} />;

  const isPlaying = playing && frame < view.last;
  const nextDodge = view.dodges.find((dodge) => dodge > frame);

  function stepTo(wanted: number) {
    setPlaying(false);
    setFrame(wanted);
  }

  function togglePlaying() {
    if (frame === view?.last) setFrame(0);
    setPlaying(!isPlaying);
  }

  return (
    <Theatre
      {...view}
      caption={sayEach(view.caption).join(" ")}
      title={say("page-replay")}
      progress={say("page-turn-of", { turn: view.frame, last: view.last })}
      onElapsed={isPlaying ? () => setFrame(view.frame + 1) : null}
    >
      <input
        type="range"
        aria-label={say("page-turn")}
        max={view.last}
        value={frame}
        onInput={(event) => stepTo(event.currentTarget.valueAsNumber)}
      />
      <div class="tools">
        <span data-repeats>
          <Button icon="previous" unavailable={frame === 0} onPress={() => stepTo(frame - 1)}>
            {say("page-back")}
          </Button>
        </span>
        <Button icon={isPlaying ? "pause" : "play"} onPress={togglePlaying}>
          {isPlaying ? say("page-pause") : say("page-watch")}
        </Button>
        <span data-repeats>
          <Button icon="next" unavailable={frame === view.last} onPress={() => stepTo(frame + 1)}>
            {say("page-step")}
          </Button>
          <Button
            icon="shuffle"
            unavailable={!nextDodge}
            onPress={() => nextDodge && stepTo(nextDodge)}
          >
            {say("page-next-dodge")}
          </Button>
        </span>
        <Button icon="close" onPress={onDone}>
          {say("page-done")}
        </Button>
      </div>
    </Theatre>
  );
}
