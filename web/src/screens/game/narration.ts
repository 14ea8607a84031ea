// What a screen reader is told as a game goes on.

import { useEffect, useRef } from "preact/hooks";
import type { BattleView } from "../../engine/protocol.ts";
import { announce, hush } from "../../state/notices.ts";
import { say, sayEach } from "../../words/say.ts";

function lines({ calls, hint, notice, prompt, phase, meter, news, remark }: BattleView): string[] {
  const [own, other] = calls.map(
    ({ who, shots }) =>
      shots.length > 0 &&
      say("page-calls", { who, calls: shots.map(({ text }) => say(text)).join(" ") }),
  );
  // The meter's sentence may be the same as after the last shot, and is news all the same.
  const progress = own && [own, ...sayEach([meter.spoken])].join(" ");
  const said = [progress, other, news?.banner && say(news.banner)].filter(
    (it) => typeof it === "string",
  );
  const spoken = remark ? [say("page-computer-says", { remark: remark.text })] : [];
  const isRoutine =
    phase.kind === "thinking" || (phase.kind === "aiming" && phase.volley === 1 && !phase.cornered);
  return [...sayEach([notice]), ...said, ...sayEach([hint?.text, !isRoutine && prompt]), ...spoken];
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
