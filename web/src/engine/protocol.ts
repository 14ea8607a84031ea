// What the engine takes and gives. Each type mirrors one in web/engine/src/.

/** Each request, as a function from its arguments to its reply. */
export interface Calls {
  menu(args: Record<string, never>): Menu;
  arrange(args: { plan: Plan; change?: Change }): Board;
  start(args: { plan: Plan }): Game;
  play(args: { save: string; move?: Move }): Game;
  par(args: { save: string }): Par;
  odds(args: { log: string; effort: Effort }): Odds;
  position(args: { log: string; edit?: Edit }): Position;
  suggest(args: { log: string }): string | null;
  review(args: { log: string; effort: Effort }): Review;
  rewind(args: { log: string; shots: number }): Board;
  open(args: { bytes: number[] }): Opened;
}

// menu.rs

export interface Menu {
  levels: [Level, ...Level[]];
  presets: [Rules, ...Rules[]];
}

export interface Level {
  name: string;
  title: string;
  description: string;
  solo: boolean;
  default: boolean;
}

export interface Rules {
  text: string;
  preset: string | null;
  rows: number;
  cols: number;
  ships: number;
  touch: "any" | "corners" | "none";
  reveal: "silent" | "sunk" | "name" | "cells" | "hits";
  turns: "alternate" | "again";
}

// board.rs

export interface Board {
  squares: Square[][];
  hulls: Ship[];
  fleet: ShipState[];
}

export type Result = "miss" | "hit" | "sunk";

export interface Square {
  cell: string;
  row: number;
  col: number;
  mark: Result | "blank";
  ship: ShipKind | null;
  hull: number | null;
}

export interface ShipKind {
  letter: string;
  name: string;
  length: number;
}

export interface Ship extends ShipKind, Place {
  span: string;
  sunk: boolean;
}

export interface ShipState extends ShipKind {
  index: number;
  sunk: boolean;
  hits: number;
}

export interface Shot {
  cell: string;
  mark: Result;
  ship: ShipKind | null;
  answer: string;
}

// placing.rs

export interface Choices {
  level: string;
  rules: string;
  seed: string;
  debug: boolean;
}

export interface Plan extends Choices {
  places: Place[];
}

export interface Place {
  index: number;
  row: number;
  col: number;
  vertical: boolean;
}

export type Change = { place: Place } | { rotate: number } | { shuffle: number };

// game.rs

export type Move = { fire: string } | "undo" | "hint" | "peek";

export interface Game {
  save: string;
  log: string;
  level: string | null;
  defender: string;
  rules: Rules;
  seed: string;
  helped: boolean;
  outcome: "won" | "lost" | null;
  shots: number;
  last: Exchange | null;
  hint: Hint | null;
  target: Board;
  ocean: Board | null;
}

export interface Exchange {
  shot: Shot;
  replies: Shot[];
}

export interface Hint {
  cell: string;
  chance: number | null;
  exact: boolean;
}

export interface Par {
  shooter: string;
  shots: number;
}

// odds.rs

export type Effort = "quick" | "full";

export type Layouts = { exact: string } | { about: number; error: number; chanceError: number };

export interface Odds {
  layouts: Layouts;
  chances: number[][];
}

// advisor.rs

export type Edit = { mark: string } | { remove: string } | { mend: string };

export interface Position {
  log: string;
  rules: Rules;
  board: Board;
  entries: Shot[];
  conflict: Conflict | null;
  forms: { mark: Result; named: boolean }[];
}

export interface Conflict {
  entries: Shot[];
  mends: string[];
  moreToCome: boolean;
}

// review.rs

export interface Review {
  rules: Rules;
  steps: Step[];
  hits: number;
  expectedHits: number;
  skill: number | null;
  luck: number;
  luckDeviation: number;
  costliest: number[];
  forced: number[];
  onlyForcedHits: boolean;
  exact: boolean;
}

export interface Step {
  shot: Shot;
  chance: number;
  best: string;
  bestChance: number;
  forced: boolean;
  odds: Odds;
}

// file.rs

export interface Opened {
  save: string | null;
  log: string;
  rules: Rules;
  entries: number;
  titles: string[];
}
