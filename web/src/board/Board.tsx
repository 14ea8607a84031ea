// One board, for every screen: a grid that works by touch, mouse, keyboard and screen reader.
// biome-ignore-all lint/a11y/useSemanticElements: a table laid out as a CSS grid needs these roles too
// biome-ignore-all lint/a11y/useFocusableInteractive: a grid's cells take the focus, not its rows

import type { ComponentChildren, TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import type { Square } from "../engine/protocol.ts";
import { classes } from "../ui/classes.ts";
import { percent } from "../ui/wording.ts";
import { heatScale } from "./Heat.tsx";
import { describeMark, Mark } from "./Mark.tsx";

/** The ways to point a square out, as classes, with what a screen reader says for each. */
const RINGS = {
  last: "latest shot",
  best: "suggested",
  chosen: "selected",
  conflict: "in conflict",
};

export type Rings = { [Ring in keyof typeof RINGS]?: (string | null | undefined)[] };

export interface BoardProps {
  label: string;
  squares: Square[][];
  /** The chance of a ship on each square, to show as a heat map. */
  chances?: number[][] | undefined;
  /** The cells that have each ring. */
  rings?: Rings;
  /** Swaps rows and columns, so that the letters run along the top. */
  lettersOnTop?: boolean;
  /** Leaves out the letters and numbers around the edge. */
  bare?: boolean;
  onPick?: ((square: Square) => void) | undefined;
  /** Called with any other key, in lower case, that is typed on a square. */
  onKey?: (key: string, square: Square) => void;
  /** Called at the start of a press, which may become a drag. */
  onPress?: (square: Square, event: PointerEvent) => void;
  /** Called when the keyboard or a mouse comes to a square, and with null when it leaves. */
  onPoint?: (square: Square | null) => void;
  /** The ships, as {@link Berth}s. */
  children?: ComponentChildren;
}

function transpose<T>(rows: T[][]): T[][] {
  return (rows[0] ?? []).map((_, col) => rows.flatMap((row) => row.slice(col, col + 1)));
}

/** Where a key leads from a row and column. The grid's edges clip it. */
function destination(key: string, row: number, col: number): [number, number] | undefined {
  const moves: Record<string, [number, number]> = {
    ArrowUp: [row - 1, col],
    ArrowDown: [row + 1, col],
    ArrowLeft: [row, col - 1],
    ArrowRight: [row, col + 1],
    Home: [row, 0],
    End: [row, Infinity],
    PageUp: [0, col],
    PageDown: [Infinity, col],
  };
  return moves[key];
}

const clipped = <T,>(items: T[], index: number) =>
  items[Math.max(0, Math.min(index, items.length - 1))];

export function Board(props: BoardProps) {
  const { label, squares, chances, rings = {}, lettersOnTop, bare, onPick, onPoint } = props;
  const [cursor, setCursor] = useState("A1");
  const shown = lettersOnTop ? transpose(squares) : squares;
  const tabStop = squares.flat().some(({ cell }) => cell === cursor) ? cursor : "A1";
  const heat = chances && heatScale(squares, chances);
  const letter = (square?: Square) => square?.cell.slice(0, 1);
  const number = (square?: Square) => square?.cell.slice(1);
  const [top, side] = lettersOnTop ? [letter, number] : [number, letter];

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>, square: Square) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { row, col } = square;
    const to = lettersOnTop ? destination(event.key, col, row) : destination(event.key, row, col);
    const picks = event.key === "Enter" || event.key === " ";
    if (to || picks) event.preventDefault();
    if (to) {
      const cell = clipped(clipped(shown, to[0]) ?? [], to[1])?.cell;
      const grid = event.currentTarget.closest("[role=grid]");
      grid?.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus();
    } else if (!event.repeat) {
      if (picks) onPick?.(square);
      else props.onKey?.(event.key.toLowerCase(), square);
    }
  }

  function draw(square: Square) {
    const { cell } = square;
    const worn = Object.entries(RINGS).filter(([ring]) =>
      rings[ring as keyof Rings]?.includes(cell),
    );
    const warmth = heat?.(square);
    const description = [
      cell,
      describeMark(square),
      warmth && percent(warmth.chance),
      ...worn.map(([, words]) => words),
    ];
    return (
      <div
        key={cell}
        role="gridcell"
        class={["square", ...worn.map(([ring]) => ring)].join(" ")}
        tabIndex={cell === tabStop ? 0 : -1}
        aria-label={description.filter(Boolean).join(", ")}
        data-cell={cell}
        data-hull={square.hull}
        data-heat={warmth?.step}
        onClick={() => onPick?.(square)}
        onPointerDown={(event) => props.onPress?.(square, event)}
        onKeyDown={(event) => onKeyDown(event, square)}
        onFocus={() => {
          setCursor(cell);
          onPoint?.(square);
        }}
        onBlur={() => onPoint?.(null)}
        onPointerEnter={(event) => event.pointerType === "mouse" && onPoint?.(square)}
      >
        {warmth?.figure}
        <Mark square={square} />
      </div>
    );
  }

  return (
    <div class="board">
      <div
        class={classes("chart", { bare, live: onPick })}
        style={{ "--rows": shown.length, "--cols": shown[0]?.length }}
        onPointerLeave={() => onPoint?.(null)}
      >
        <div class="chart-row top-axis" aria-hidden="true">
          <span />
          {!bare && shown[0]?.map((square) => <Axis key={square.cell} text={top(square)} />)}
        </div>
        <div role="grid" aria-label={label} aria-readonly={!onPick}>
          {shown.map((line) => (
            <div key={line[0]?.cell} role="row" class="chart-row">
              <Axis text={bare ? "" : side(line[0])} />
              {line.map(draw)}
            </div>
          ))}
        </div>
        {props.children}
      </div>
    </div>
  );
}

/** Each square says its own name, so a screen reader is spared these. */
function Axis({ text }: { text: string | undefined }) {
  return (
    <span class="axis" aria-hidden="true">
      {text}
    </span>
  );
}
