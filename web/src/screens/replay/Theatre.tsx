// A dodging fleet in plain sight, one shot after another.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { LayoutCount } from "../../board/LayoutCount.tsx";
import { useHeat } from "../../engine/ask.ts";
import { retries } from "../../engine/failure.ts";
import type { BoardView, ShotView } from "../../engine/protocol.ts";
import { announce } from "../../state/notices.ts";
import { classes } from "../../ui/classes.ts";
import { say } from "../../words/say.ts";

const SHOT_MS = 500;
/** A dodge is what there is to see, so it gets longer. */
const DODGE_MS = 1700;

interface Props {
  title: string;
  progress: string;
  board: BoardView;
  shots: ShotView[];
  caption: string;
  position: string;
  /** Called once this frame has had its time. Null holds the frame. */
  onElapsed: (() => void) | null;
  children: ComponentChildren;
}

export function Theatre({
  title,
  progress,
  board,
  shots,
  caption,
  position,
  onElapsed,
  children,
}: Props) {
  const odds = useHeat(position);
  const isCounted = odds.value !== undefined || odds.error !== undefined;
  const isPlaying = onElapsed !== null;
  const hasDodged = board.wakes.length > 0;
  const retried = retries.value;

  useEffect(() => {
    if (!onElapsed || !isCounted) return;
    const timer = setTimeout(onElapsed, hasDodged || shots.length === 0 ? DODGE_MS : SHOT_MS);
    return () => clearTimeout(timer);
  }, [position, isPlaying, isCounted, retried]);
  // A screen reader could not keep up with every frame.
  useEffect(() => void (isPlaying || announce(caption)), [caption, isPlaying]);

  return (
    <div class={classes("play theatre", { dodged: hasDodged })}>
      <header>
        <h1>{title}</h1>
        <p class="aside score">{progress}</p>
      </header>
      <section class="main-board">
        <Board
          label={say("page-fleet-in-sight")}
          board={board}
          rings={{ last: shots.map(({ cell }) => cell) }}
        />
      </section>
      <div class="side">
        <LayoutCount lead={say("page-can-still-claim")} {...odds} />
        <p class="caption">{caption}</p>
        <div class="console">{children}</div>
      </div>
    </div>
  );
}
