// Taps and drags over a board that is being copied, by finger, pen, mouse or keyboard.

import { useEffect, useRef, useState } from "preact/hooks";
import type { AnswerKind, BoardView, Stroke } from "../../engine/protocol.ts";
import { swallowNextClick } from "../../platform/taps.ts";

/** With no mark, it erases. */
export type Brush = AnswerKind | null;

interface Point {
  x: number;
  y: number;
}

/** A quick pointer skips cells, so the way between two of its places is looked at this often. */
const STEP_PX = 6;
/** How far a press may wander and still be a tap, even across the edge of its cell. */
const SLOP_PX = 8;

/** The cells on the straight way between two points. */
function cellsAlong(from: Point, to: Point): string[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STEP_PX);
  return Array.from({ length: steps }, (_, step) => (step + 1) / steps).flatMap((share) => {
    const [x, y] = [from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)];
    const cell = document.elementFromPoint(x, y)?.closest<HTMLElement>(".main-board [data-cell]");
    return cell?.dataset.cell ?? [];
  });
}

/** The point level with `from`, or straight above or below it, that is nearer to `to`. */
function straightened(from: Point, to: Point): Point {
  const isAcross = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
  return isAcross ? { x: to.x, y: from.y } : { x: from.x, y: to.y };
}

/** `onPaint` gets each stroke once it has ended. */
export function usePainting(onPaint: (stroke: Stroke) => void) {
  const [brush, setBrush] = useState<Brush>("miss");
  /** The stroke in hand. Events can come faster than the screen is drawn, so they read the ref. */
  const held = useRef<Stroke | null>(null);
  const [stroke, setStroke] = useState<Stroke | null>(null);
  const listening = useRef<AbortController>(undefined);
  useEffect(() => () => listening.current?.abort(), []);

  function hold(path: string[] | null) {
    held.current = path && { mark: brush, path };
    setStroke(held.current);
  }

  function cancel() {
    listening.current?.abort();
    hold(null);
  }

  function lift() {
    const ended = held.current;
    cancel();
    if (ended) onPaint(ended);
  }

  /** Begins a stroke, and gives the signal that ends with it. */
  function putDown(cell: string): AbortSignal {
    lift();
    hold([cell]);
    listening.current = new AbortController();
    return listening.current.signal;
  }

  function press(cell: string, down: PointerEvent) {
    if (down.button !== 0 || !down.isPrimary) return;
    // Otherwise a finger's events all go to the cell that it began on.
    (down.target as Element).releasePointerCapture(down.pointerId);
    const box = (down.currentTarget as Element).getBoundingClientRect();
    const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const start = { x: down.clientX, y: down.clientY };
    let last = start;
    const signal = putDown(cell);
    const on = (type: `pointer${"move" | "up" | "cancel"}`, act: (at: Point) => void) =>
      addEventListener(
        type,
        ({ pointerId, clientX: x, clientY: y }) => pointerId === down.pointerId && act({ x, y }),
        { signal },
      );
    const move = (at: Point) => {
      if (last === start && Math.hypot(at.x - start.x, at.y - start.y) < SLOP_PX) return;
      const cells =
        brush === "sunk"
          ? [cell, ...cellsAlong(centre, straightened(centre, at))]
          : [...(held.current?.path ?? []), ...cellsAlong(last, at)];
      hold(cells.filter((it, index) => it !== cells[index - 1]));
      last = at;
    };
    on("pointermove", move);
    on("pointercancel", cancel);
    on("pointerup", (at) => {
      move(at);
      swallowNextClick();
      lift();
    });
  }

  /** The keyboard's drag: its cursor has moved with Shift held, and the stroke ends with Shift. */
  function extend(from: string, to: string) {
    if (!held.current) {
      const signal = putDown(from);
      addEventListener("keyup", ({ key }) => key === "Shift" && lift(), { signal });
      addEventListener("blur", cancel, { signal });
    }
    hold([...(held.current?.path ?? []), to]);
  }

  return { brush, setBrush, stroke, press, extend, cancel };
}

/** The board with strokes that the engine has not answered yet, so that paint follows the finger. */
export function withWetPaint(board: BoardView, strokes: Stroke[]): BoardView {
  const cells = board.cells.map((line) =>
    line.map((view) => {
      const stroke = strokes.findLast(({ path }) => path.includes(view.cell));
      const isWet = stroke && view.state !== "island";
      return isWet ? { ...view, state: stroke.mark ?? ("open" as const) } : view;
    }),
  );
  return { ...board, cells };
}
