// The player's fleet while it is being placed.

import { signal } from "@preact/signals";
import { ask } from "../engine/ask.ts";
import type { Board, Change, Choices, Plan } from "../engine/protocol.ts";
import { serial } from "../platform/serial.ts";
import { startGame } from "./plan.ts";

/** The places are kept with the browser's history entry, so a reload does not clear the board. */
export class DraftSession {
  readonly board = signal<Board | Error | null>(null);
  readonly #inTurn = serial();
  #plan: Plan;
  #shuffles = 0;

  constructor(choices: Choices) {
    this.#plan = { ...choices, places: history.state ?? [] };
    this.change().catch((error: Error) => {
      this.board.value = error;
    });
  }

  get plan(): Plan {
    return this.#plan;
  }

  change(change?: Change): Promise<Board> {
    return this.#inTurn(async () => {
      const board = await ask("arrange", { plan: this.#plan, change });
      this.#plan = { ...this.#plan, places: board.hulls };
      this.board.value = board;
      history.replaceState(board.hulls, "");
      return board;
    });
  }

  shuffle(): Promise<Board> {
    return this.change({ shuffle: this.#shuffles++ });
  }

  /** Returns the new game's id. */
  start(): Promise<string> {
    return this.#inTurn(() => startGame(this.#plan));
  }
}
