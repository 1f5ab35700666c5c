import declared from "./house-rules.json";
import type { HouseRules, LevelName } from "./wire";

export type { HouseRules };

/** A rule as the server declares it: a switch, a number from `ge` to `le`, or one of `choices`. */
interface Rule {
  key: keyof HouseRules;
  standard: HouseRules[keyof HouseRules];
  label: string;
  sentence?: string;
  ge?: number;
  le?: number;
  choices?: { value: string; label: string; sentence: string }[];
}

export const RULES = declared as readonly Rule[];

export const STANDARD_RULES = Object.fromEntries(
  RULES.map(({ key, standard }) => [key, standard]),
) as unknown as Readonly<HouseRules>;

/** The named sets that the options form offers first. */
export const RULE_SETS: readonly { label: string; rules: Partial<HouseRules> }[] = [
  { label: "Standard", rules: {} },
  { label: "Short", rules: { target: 50 } },
  { label: "Omnibus", rules: { jack_of_diamonds: true, no_tricks_bonus: true } },
  {
    label: "Comeback",
    rules: { moon: "choose", shoot_the_sun: true, exact_target: "halves", tie: "play_on" },
  },
];

/** Rules that an earlier release kept in this browser lack the ones added since. */
export function completed(rules: Partial<HouseRules>): HouseRules {
  return { ...STANDARD_RULES, ...rules };
}

export function sameRules(one: Partial<HouseRules>, other: Partial<HouseRules>): boolean {
  return RULES.every(({ key }) => completed(one)[key] === completed(other)[key]);
}

/** What a rule says when it has this value. */
export function ruleInWords(rule: Rule, value: Rule["standard"]): string {
  const { sentence = "" } = rule.choices?.find((choice) => choice.value === value) ?? rule;
  return sentence.replace("{}", String(value));
}

/** A sentence for each rule that differs from the standard game, the target apart. */
export function houseRulesInWords(chosen: Partial<HouseRules>): string[] {
  const rules = completed(chosen);
  return RULES.filter(({ key, standard }) => key !== "target" && rules[key] !== standard).map(
    (rule) => ruleInWords(rule, rules[rule.key]),
  );
}

export type Level = LevelName;

export const LEVELS: readonly { value: Level; label: string; hint: string }[] = [
  { value: "beginner", label: "Beginner", hint: "Makes a newcomer's mistakes. Good for learning." },
  { value: "casual", label: "Casual", hint: "Knows the basics, and slips now and then." },
  { value: "strong", label: "Strong", hint: "Rarely gives anything away." },
  { value: "expert", label: "Expert", hint: "Looks ahead, and reads your passes and plays." },
];
