// Marking what happens as it happens. To open a game, or to take a shot back, marks nothing.

import { useEffect, useRef } from "preact/hooks";
import type { BattleView, News } from "../../engine/protocol.ts";
import { sensation } from "../../senses/cues.ts";
import { isMuted } from "../../senses/mute.ts";
import { restAudio, sound, wakeAudio } from "../../senses/synthesiser.ts";

/** Calls back with each piece of news that comes while the component is on the screen. */
export function useNews({ news }: BattleView, onNews: (news: News) => void): void {
  const earlier = useRef(news);
  useEffect(() => {
    const { turn = 0, cue } = earlier.current ?? {};
    earlier.current = news;
    // A loss is news to a friend who has just come to the screen, whichever turn it was in.
    if (news && (news.turn > turn || (news.cue === "loss" && cue !== "loss"))) onNews(news);
  }, [news]);
}

/** Sound and vibration. Its component must outlast the battle, for the ending to be heard. */
export function useSensations(view: BattleView): void {
  useEffect(() => {
    const listening = new AbortController();
    const wake = () => isMuted() || wakeAudio();
    for (const type of ["click", "keydown"]) {
      addEventListener(type, wake, { signal: listening.signal });
    }
    // Audio takes a moment to start, which would cost the first shot its sound.
    if (navigator.userActivation?.hasBeenActive) wake();
    return () => {
      listening.abort();
      restAudio();
    };
  }, []);
  useNews(view, ({ cue, is_secret }) => {
    if (isMuted() || document.hidden) return;
    const { voices, vibration } = sensation(is_secret ? "damage" : cue, view.meter.level);
    sound(voices);
    if (vibration.length > 0 && navigator.userActivation?.hasBeenActive) {
      navigator.vibrate?.(vibration);
    }
  });
}
