// The games in this browser. Each has a key of its own, so starting one never loses another.

import { ask } from "../engine/ask.ts";
import type { Game, Move } from "../engine/protocol.ts";
import * as storage from "../platform/storage.ts";
import { Observable } from "../ui/observable.ts";
import { serial } from "./serial.ts";

const FOLDER = "game/";

/** Newest first. */
export function gameIds(): string[] {
  const keys = storage.keys().filter((key) => key.startsWith(FOLDER));
  return keys.map((key) => key.slice(FOLDER.length)).sort((a, b) => (a < b ? 1 : -1));
}

export function readGame(id: string): string | null {
  return storage.read(FOLDER + id);
}

export function deleteGame(id: string): void {
  storage.remove(FOLDER + id);
}

/** Keeps a save, unless it is here already, and returns its id. */
export function keepGame(save: string): string {
  const fresh = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 6)}`;
  const id = gameIds().find((known) => readGame(known) === save) ?? fresh;
  storage.write(FOLDER + id, save);
  return id;
}

/**
 * One game being played. A move is stored, with the computer's reply, before any of it is shown,
 * and only on top of the save that it was made from. So neither a reload nor a second tab can
 * gain a turn or undo one.
 */
export class GameSession {
  readonly game = new Observable<Game | Error | null>(null);
  readonly #key: string;
  readonly #inTurn = serial();
  #save: string | null = null;

  constructor(id: string) {
    this.#key = FOLDER + id;
  }

  /** Shows the stored game, and keeps up with other tabs until the returned function is called. */
  follow(): () => void {
    const load = () => this.#inTurn(() => this.#load());
    load();
    return storage.watch(this.#key, load);
  }

  play(move: Move): Promise<Game> {
    return this.#inTurn(async () => {
      const game = await ask("play", { save: this.#save ?? "", move });
      if (this.#stored() !== this.#save) {
        await this.#load();
        throw new Error("This game has moved on in another tab. Here is how it stands now.");
      }
      storage.write(this.#key, game.save);
      this.#save = game.save;
      this.game.value = game;
      return game;
    });
  }

  /** A game that was deleted while it is open here lives on. */
  #stored(): string | null {
    return storage.read(this.#key) ?? this.#save;
  }

  async #load(): Promise<void> {
    const save = this.#stored();
    this.game.value =
      save === null
        ? new Error("That game is not in this browser. To move one, use its link or its save.")
        : await ask("play", { save }).catch((error: Error) => error);
    this.#save = save;
  }
}
