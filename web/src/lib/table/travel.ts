import { cubicInOut, cubicOut } from "svelte/easing";
import type { TransitionConfig } from "svelte/transition";
import { animated } from "../settings.svelte";

interface Journey {
  /** The far end, or nothing for no journey. */
  place: DOMRect | null | undefined;
  /** The card's size at the far end, relative to its own. Small cards also fade. */
  scale?: number;
  delay?: number;
}

/** A transition that flies a card in from a place, or out to it. */
export function travel(
  node: Element,
  { place, scale = 0.4, delay = 0 }: Journey,
  { direction }: { direction: "in" | "out" | "both" },
): TransitionConfig {
  if (!place) return { duration: 0 };
  const home = node.getBoundingClientRect();
  const x = place.x + place.width / 2 - (home.x + home.width / 2);
  const y = place.y + place.height / 2 - (home.y + home.height / 2);
  return {
    delay: animated(delay),
    duration: animated(direction === "in" ? 320 : 420),
    easing: direction === "in" ? cubicOut : cubicInOut,
    css: (near, far) =>
      `transform: translate(${x * far}px, ${y * far}px) scale(${near + scale * far});` +
      `opacity: ${scale < 0.5 ? Math.min(1, near * 4) : 1}`,
  };
}
