// The level and the rules that were chosen last, or else the menu's first.

import type { LevelView, MenuView } from "../engine/protocol.ts";
import { setting } from "../platform/settings.ts";

export function chosenLevel({ levels }: MenuView): LevelView {
  return levels.find(({ level }) => level === setting("level")) ?? (levels[0] as LevelView);
}

export function chosenRules({ presets }: MenuView): string {
  return setting("rules") ?? presets[0]?.text ?? "";
}
