// Dragging a ship with a finger, a pen or a mouse.

import { useState } from "preact/hooks";
import { swallowNextClick } from "../../platform/taps.ts";

/** How far a press may wander and still be a tap. */
const SLOP_PX = 8;

export interface Drag<T> {
  load: T;
  x: number;
  y: number;
  /** The cell under the pointer. */
  cell: string | undefined;
}

/** The drag in progress, and a function that may turn a press into one. */
export function useDrag<T>(onDrop: (drag: Drag<T>) => void) {
  const [drag, setDrag] = useState<Drag<T> | null>(null);

  function press(down: PointerEvent, load: T) {
    if (down.button !== 0 || !down.isPrimary) return;
    const listening = new AbortController();
    const { signal } = listening;
    let latest: Drag<T> | null = null;

    const move = ({ clientX: x, clientY: y, isPrimary }: PointerEvent) => {
      const isTap = !latest && Math.hypot(x - down.clientX, y - down.clientY) < SLOP_PX;
      if (isTap || !isPrimary) return;
      const under = document.elementFromPoint(x, y);
      const cell = under?.closest<HTMLElement>("[data-cell]");
      // The pointer passes over a hairline between any two cells.
      const inGap = under?.closest("[role=grid]");
      latest = { load, x, y, cell: cell?.dataset.cell ?? (inGap ? latest?.cell : undefined) };
      setDrag(latest);
    };
    const stop = () => {
      listening.abort();
      setDrag(null);
    };
    const drop = () => {
      stop();
      if (!latest) return;
      swallowNextClick();
      onDrop(latest);
    };
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", drop, { signal });
    addEventListener("pointercancel", stop, { signal });
  }

  return [drag, press] as const;
}
