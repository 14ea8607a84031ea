// One board, for every screen: a grid that works by touch, mouse, keyboard and screen reader.
// biome-ignore-all lint/a11y/useSemanticElements: a table laid out as a CSS grid needs these roles too
// biome-ignore-all lint/a11y/useFocusableInteractive: a grid's cells take the focus, not its rows

import type { ComponentChildren, TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import type { BoardView, CellView, HeatView, ShipView } from "../engine/protocol.ts";
import { latinKey } from "../platform/keys.ts";
import { classes } from "../ui/classes.ts";
import { say, sayValue } from "../words/say.ts";
import { Berth, type Look } from "./Berth.tsx";
import { heatStep } from "./Heat.tsx";
import { Mark } from "./Mark.tsx";

/** The ways to point a cell out, as classes, with what a screen reader says for each. */
const RINGS = {
  last: "page-ring-last",
  best: "page-ring-best",
  chosen: "page-ring-chosen",
  conflict: "page-ring-conflict",
} as const;

export type Rings = { [Ring in keyof typeof RINGS]?: (string | null | undefined)[] };

export interface BoardProps {
  label: string;
  board: BoardView;
  heat?: HeatView | null | undefined;
  /** The cells that have each ring, each by its `cell`. */
  rings?: Rings;
  /** How to draw a ship, if not as solid. */
  lookOf?(ship: ShipView, index: number): Look | undefined;
  onPick?: ((cell: CellView) => void) | undefined;
  /** Whether a quick second tap on a cell means something of its own. */
  repeats?(cell: CellView): boolean;
  /** Called with any other key, in lower case, that is typed on a cell. */
  onKey?(key: string, cell: CellView): void;
  /** Called at the start of a press, which may become a drag. */
  onPress?(cell: CellView, event: PointerEvent): void;
  /** Called when the keyboard or a mouse comes to a cell, and with null when it leaves. */
  onPoint?(cell: CellView | null): void;
  /** More ships, as {@link Berth}s. */
  children?: ComponentChildren;
}

type Spot = [row: number, col: number];

/** Where a key leads from a row and column. The grid's edges clip it. */
function destination(key: string, row: number, col: number): Spot | undefined {
  const moves: Record<string, Spot> = {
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
  const { label, board, rings = {}, onPick, onPoint } = props;
  const [cursor, setCursor] = useState("A1");
  const tabStop = board.cells.flat().some(({ cell }) => cell === cursor) ? cursor : "A1";
  const heat = new Map(props.heat?.cells.map((warm) => [warm.cell, warm]));

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>, view: CellView, at: Spot) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const to = destination(event.key, ...at);
    const picks = event.key === "Enter" || event.key === " ";
    if (to || picks) event.preventDefault();
    if (to) {
      const cell = clipped(clipped(board.cells, to[0]) ?? [], to[1])?.cell;
      const grid = event.currentTarget.closest("[role=grid]");
      grid?.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus();
    } else if (!event.repeat) {
      if (picks) onPick?.(view);
      else props.onKey?.(latinKey(event), view);
    }
  }

  function draw(view: CellView, at: Spot) {
    const { cell, name, state, description } = view;
    const worn = Object.entries(RINGS).filter(([ring]) =>
      rings[ring as keyof Rings]?.includes(cell),
    );
    const warm = state === "open" ? heat.get(cell) : undefined;
    const chance = warm && sayValue(warm.chance);
    const spoken = [name, say(description), chance, ...worn.map(([, id]) => say(id))];
    return (
      <div
        key={cell}
        role="gridcell"
        class={["cell", state, ...worn.map(([ring]) => ring)].join(" ")}
        tabIndex={cell === tabStop ? 0 : -1}
        aria-label={spoken.filter(Boolean).join(", ")}
        data-cell={cell}
        data-ship={view.ship}
        data-repeats={props.repeats?.(view) || undefined}
        data-heat={warm && heatStep(warm)}
        data-figure={warm?.figure}
        onClick={() => onPick?.(view)}
        onPointerDown={(event) => props.onPress?.(view, event)}
        onKeyDown={(event) => onKeyDown(event, view, at)}
        onFocus={({ currentTarget }) => {
          setCursor(cell);
          // A tap gives the focus too, but the finger does not stay.
          if (currentTarget.matches(":focus-visible")) onPoint?.(view);
        }}
        onBlur={() => onPoint?.(null)}
        onPointerEnter={(event) => event.pointerType === "mouse" && onPoint?.(view)}
      >
        <Mark {...view} />
      </div>
    );
  }

  return (
    <div class="board">
      <div
        class={classes("chart", { live: onPick })}
        style={{ "--rows": board.side_labels.length, "--cols": board.top_labels.length }}
        onPointerLeave={() => onPoint?.(null)}
      >
        <div class="chart-row top-axis" aria-hidden="true">
          <span />
          {board.top_labels.map((text) => (
            <Axis key={text} text={text} />
          ))}
        </div>
        <div role="grid" aria-label={label} aria-readonly={!onPick}>
          {board.cells.map((line, y) => (
            <div key={y} role="row" class="chart-row">
              <Axis text={board.side_labels[y]} />
              {line.map((view, x) => draw(view, [y, x]))}
            </div>
          ))}
        </div>
        {board.wakes.map((place) => (
          <Berth key={`wake ${place.name}`} ship={place} place={place} look="wake" />
        ))}
        {board.ships.map(
          (ship, index) =>
            ship.place && (
              <Berth
                // Twins may swap indices as they sink, so a wreck is known by its place.
                key={ship.sunk ? ship.place.name : index}
                ship={ship}
                place={ship.place}
                look={props.lookOf?.(ship, index)}
              />
            ),
        )}
        {props.children}
      </div>
    </div>
  );
}

/** Each cell says its own name, so a screen reader is spared these. */
function Axis({ text }: { text: string | undefined }) {
  return (
    <span class="axis" aria-hidden="true">
      {text}
    </span>
  );
}
