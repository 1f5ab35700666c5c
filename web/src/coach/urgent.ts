import type { IconName } from "$lib/ui/icons";
import type { CoachNotes } from "$lib/wire";

/** The kinds of plan that turn on who has taken which points, each with its sign. */
export const URGENT: Partial<Record<string, IconName>> = {
  "shoot-the-moon": "moon",
  "stop-the-moon": "moon",
  "play-for-the-game": "crown",
};

/** The notes for a player who counts the points for themselves, and must not be told them. */
export function withoutPoints(notes: CoachNotes): CoachNotes {
  const { plan, lessons } = notes;
  return {
    ...notes,
    plan: plan && !URGENT[plan.kind] ? { ...plan, changed: null, new: false } : null,
    alert: null,
    lessons: lessons.filter(({ id }) => !["queen", "queen-taken", "moon"].includes(id)),
  };
}
