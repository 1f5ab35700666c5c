import type { LevelName, RuleOptions } from "./wire";

export type HouseRules = RuleOptions;

export const STANDARD_RULES: Readonly<HouseRules> = {
  jack_of_diamonds: false,
  points_on_first_trick: false,
  queen_breaks_hearts: false,
  moon: "add",
  shoot_the_sun: false,
  no_tricks_bonus: false,
  exact_target: "ends",
  tie: "share",
  passing: "rotate",
  target: 100,
};

export type Level = LevelName;

export const LEVELS: readonly { value: Level; label: string; hint: string }[] = [
  { value: "beginner", label: "Beginner", hint: "Makes a newcomer's mistakes. Good for learning." },
  { value: "casual", label: "Casual", hint: "Knows the basics, and slips now and then." },
  { value: "strong", label: "Strong", hint: "Rarely gives anything away." },
  { value: "expert", label: "Expert", hint: "Looks ahead, and reads your passes and plays." },
];

/** A sentence for each rule that differs from the standard game, the target apart. */
export function houseRulesInWords(rules: HouseRules): string[] {
  return [
    rules.jack_of_diamonds && "The jack of diamonds scores −10.",
    rules.points_on_first_trick && "Points may fall on the first trick.",
    rules.queen_breaks_hearts && "The queen breaks hearts.",
    rules.moon === "subtract" && "A moon takes 26 off the shooter's score.",
    rules.passing === "left" && "Cards always pass left.",
    rules.passing === "none" && "There is no passing.",
  ].filter((sentence) => sentence !== false);
}
