// The other side: the computer's face and words, and how nearly its fleet is cornered.

import type { BattleView, MeterView } from "../../engine/protocol.ts";
import { isMuted, setMuted } from "../../senses/mute.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { say } from "../../words/say.ts";
import { Face } from "./Face.tsx";

const CONFETTI = 28;

export function Foe({ view: { remark, meter, phase, news, position } }: { view: BattleView }) {
  const words = remark && say(remark.text);
  const muted = isMuted();
  return (
    <div class="foe">
      {remark && <Face key={words} mood={remark.mood} />}
      <div class="foe-state">
        {words && (
          <p key={words} class="taunt">
            <span class="unseen">{say("page-computer-says", { remark: words })}</span>
            <span aria-hidden="true">{words}</span>
          </p>
        )}
        {phase.kind !== "over" && <Meter meter={meter} position={position} />}
      </div>
      <Button
        look="quiet"
        icon={muted ? "muted" : "sound"}
        label={say(muted ? "page-unmute" : "page-mute")}
        onPress={() => setMuted(!muted)}
      />
      {news?.cue === "victory" && (
        <div class="confetti" aria-hidden="true">
          {Array.from({ length: CONFETTI }, (_, index) => (
            <i
              key={index}
              style={{ "--across": index / CONFETTI, "--lag": ((index * 11) % 13) / 13 }}
            />
          ))}
        </div>
      )}
    </div>
  );
}

/** What the last volley took stays marked until the next, so it needs no motion to be seen. */
function Meter({ meter, position }: { meter: MeterView; position: string }) {
  const { level, earlier_level, took, is_full, reading, detail } = meter;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a meter element can show neither words nor two levels
    <div
      class={classes("meter", { full: is_full, moved: took > 0 })}
      style={{ "--level": level, "--earlier": earlier_level }}
      role="meter"
      aria-label={say("page-meter")}
      aria-valuenow={Math.floor(level * 100)}
      aria-valuetext={say(meter.spoken ?? reading)}
    >
      {took > 0 && <i key={position} class="bite" />}
      <strong>{say(reading)}</strong>
      {detail && <span key={`took ${position}`}>{say(detail)}</span>}
    </div>
  );
}
