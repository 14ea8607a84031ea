// One switch for sound and vibration, which this browser remembers.

import { setSetting, setting } from "../platform/settings.ts";

export function isMuted(): boolean {
  return setting("sound") === "off";
}

export function setMuted(muted: boolean): void {
  setSetting("sound", muted ? "off" : null);
}
