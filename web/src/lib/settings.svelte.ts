import { prefersReducedMotion } from "svelte/motion";
import type { FaceName } from "./faces/people";
import { inLocalStorage } from "./local-storage.svelte";

const TEMPO = { relaxed: 1.5, normal: 1, fast: 0.5, instant: 0 };

export const settings = inLocalStorage("settings", {
  /** A language's code, or nothing for the browser's own. */
  language: "",
  theme: "system" as "system" | "light" | "dark",
  fourColour: false,
  reduceMotion: false,
  speed: "normal" as keyof typeof TEMPO,
  sound: false,
  confirmPlay: false,
  face: null as FaceName | null,
  /** The suits of a hand, from left to right. */
  suitOrder: "CDSH",
  largePrint: false,
  /** For people who count for themselves: nothing says who has taken what until the deal ends. */
  hidePoints: false,
});

/** The player's face when they play alone. Among friends, one who has picked none has an initial. */
export function ownFace(): FaceName {
  return settings.face ?? "heart";
}

export function motionReduced(): boolean {
  return settings.reduceMotion || prefersReducedMotion.current;
}

/** A pause of `ms` at normal speed, scaled to the player's speed. */
export function paced(ms: number): number {
  return ms * (TEMPO[settings.speed] ?? 1);
}

/** The length of an animation that takes `ms` at normal speed. */
export function animated(ms: number): number {
  return motionReduced() ? 0 : Math.min(paced(ms), ms * 1.2);
}
