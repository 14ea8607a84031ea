import type { MenuView } from "./protocol.ts";

/** Compiled in by scripts/bundle.ts. */
declare const MENU: MenuView;

/** The engine's menu, as it was given at build time, so that no first screen waits for the engine. */
export const menu = MENU;
