// What a screen reader is told as a game goes on.

import { useEffect, useRef } from "preact/hooks";
import type { BattleView, ShotView } from "../../engine/protocol.ts";
import { announce, hush } from "../../state/notices.ts";
import { say } from "../../words/say.ts";

export function called({ name, answer, cry }: ShotView): string {
  return cry
    ? say("page-call-with-cry", { cell: name, answer, cry })
    : say("page-call", { cell: name, answer });
}

function lines({ calls, hint, notice, prompt, phase }: BattleView): string[] {
  const fired = calls.filter(({ shots }) => shots.length > 0);
  const said = fired.map(({ who, shots }) => `${who}: ${shots.map(called).join(" ")}`);
  const isRoutine =
    phase.kind === "thinking" || (phase.kind === "aiming" && phase.volley === 1 && !phase.cornered);
  return [notice, ...said, hint?.text, !isRoutine && prompt].filter(
    (line) => typeof line === "string",
  );
}

/** Says whatever is new in each view. */
export function useNarration(view: BattleView): void {
  const told = useRef<string[]>([]);
  useEffect(() => {
    if (view.phase.kind === "hand_over") hush();
    const now = lines(view);
    const news = now.filter((line) => !told.current.includes(line));
    if (news.length > 0) announce(news.join(" "));
    told.current = now;
  }, [view]);
}
