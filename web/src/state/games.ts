// The games in this browser. Each has a record of its own, so starting one never loses another.

import { ask } from "../engine/ask.ts";
import type { BattleCommand, GameEffect, Played } from "../engine/protocol.ts";
import { serial } from "../platform/serial.ts";
import type { Replacement } from "../platform/store.ts";
import { learning } from "./profiles.ts";
import { recording } from "./results.ts";
import { Outdated } from "./session.ts";
import { visitedSessions } from "./visit.ts";

function replacementOf(effect: GameEffect): Promise<Replacement> {
  return effect.kind === "record" ? recording(effect.outcome) : learning(effect.teaching);
}

export const gameSession = visitedSessions(
  async (text, command: BattleCommand | null, last?: Played) => {
    const played = await ask("battle", { text, command, unsaved: last?.unsaved ?? null });
    return { ...played, alongside: await Promise.all(played.effects.map(replacementOf)) };
  },
);

const queues = new Map<string, ReturnType<typeof serial>>();

/**
 * Lets the computer make any moves that are due, and then gives the player's command, if there is
 * one. So a quick second shot waits its turn instead of being refused.
 */
export function play(id: string, command?: BattleCommand): Promise<void> {
  const session = gameSession(id);
  const inTurn = queues.get(id) ?? serial();
  queues.set(id, inTurn);
  return inTurn(async () => {
    while (session.shown?.view.phase.kind === "thinking") {
      await session.send("advance").catch((error) => {
        // Another tab has made the same move.
        if (!(error instanceof Outdated)) throw error;
      });
    }
    if (command) await session.send(command);
  });
}
