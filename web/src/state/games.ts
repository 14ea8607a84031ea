// The games in this browser. Each has a record of its own, so starting one never loses another.

import { ask } from "../engine/ask.ts";
import type { BattleCommand, BattleView, Played } from "../engine/protocol.ts";
import { serial } from "../platform/serial.ts";
import { learnFromGame } from "./profiles.ts";
import { recordResult } from "./results.ts";
import { Outdated } from "./session.ts";
import { reportUnasked, visitedSessions } from "./visit.ts";

export const gameSession = visitedSessions((text, command: BattleCommand | null, last?: Played) =>
  ask("battle", { text, command, unsaved: last?.unsaved ?? null }),
);

const queues = new Map<string, ReturnType<typeof serial>>();

/**
 * Lets the computer make any moves that are due, and then gives the player's command, if there is
 * one. So a quick second shot waits its turn instead of being refused.
 */
export function play(id: string, command?: BattleCommand): Promise<BattleView | undefined> {
  const session = gameSession(id);
  const inTurn = queues.get(id) ?? serial();
  queues.set(id, inTurn);
  async function send(command: BattleCommand): Promise<BattleView> {
    const { view } = await session.send(command);
    if (view.phase.kind === "over") {
      for (const keep of [recordResult, learnFromGame]) keep(id).catch(reportUnasked);
    }
    return view;
  }
  return inTurn(async () => {
    while (session.shown?.view.phase.kind === "thinking") {
      await send("advance").catch((error) => {
        // Another tab has made the same move.
        if (!(error instanceof Outdated)) throw error;
      });
    }
    return command && send(command);
  });
}
