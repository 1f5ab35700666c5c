import { bySeat } from "$lib/cards";
import type { RealTable, SetupTap } from "$lib/wire";

export const DIRECTIONS = [
  { value: "left", label: "Left" },
  { value: "right", label: "Right" },
  { value: "across", label: "Across" },
  { value: "none", label: "None" },
] as const;

/** The tap that would leave every setting as it is. */
export function setupOf({
  names,
  places,
  rules,
  entries,
  before,
}: RealTable): Omit<SetupTap, "id"> {
  return {
    type: "setup",
    names: bySeat((seat) => (names[seat] === places[seat] ? "" : names[seat])),
    rules: { ...rules },
    direction: entries.direction,
    totals: { ...before },
  };
}
