// The level and the rules that were chosen last, or else the menu's first.

import { menu } from "../engine/menu.ts";
import type { LevelView } from "../engine/protocol.ts";
import { setting } from "../platform/settings.ts";

export function chosenLevel(): LevelView {
  const { levels } = menu;
  return levels.find(({ level }) => level === setting("level")) ?? (levels[0] as LevelView);
}

export function chosenRules(): string {
  return setting("rules") ?? menu.presets[0]?.text ?? "";
}

export function chosenPreset(): string {
  const { presets } = menu;
  return (presets.find(({ text }) => text === chosenRules()) ?? presets[0])?.text ?? "";
}
