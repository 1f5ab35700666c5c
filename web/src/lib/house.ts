import declared from "./house-rules.json";
import type { HouseRules, LevelName } from "./wire";
import { t } from "./words";

export type { HouseRules };

/** A rule as the server declares it: a switch, a number from `ge` to `le`, or one of `choices`. */
interface Rule {
  key: keyof HouseRules;
  standard: HouseRules[keyof HouseRules];

  ge?: number;
  le?: number;
  choices?: string[];
}

export const RULES = declared as readonly Rule[];

export const STANDARD_RULES = Object.fromEntries(
  RULES.map(({ key, standard }) => [key, standard]),
) as unknown as Readonly<HouseRules>;

/** The named sets that the options form offers first. */
export const RULE_SETS: readonly { name: string; rules: Partial<HouseRules> }[] = [
  { name: "standard", rules: {} },
  { name: "short", rules: { target: 50 } },
  { name: "omnibus", rules: { jack_of_diamonds: true, no_tricks_bonus: true } },
  {
    name: "comeback",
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
export function ruleInWords({ key, choices }: Rule, value: Rule["standard"]): string {
  if (key === "target") return t("rule-target", { target: Number(value) });
  return t("rule-sentence", { rule: choices ? `${key}-${value}` : key });
}

export const ruleLabel = ({ key }: Rule) => t("rule-label", { rule: key });

/** A rule's values, as the options of a `Choice`. */
export const ruleOptions = (rule: Rule) =>
  (rule.choices ?? []).map((value) => ({
    value,
    label: t("rule-choice", { choice: `${rule.key}-${value}` }),
    hint: ruleInWords(rule, value as Rule["standard"]),
  }));

export const setName = (set: string) => t("rule-set", { set });

export const directions = () =>
  (["left", "right", "across", "none"] as const).map((value) => ({
    value,
    label: t("direction", { direction: value }),
  }));

/** A sentence for each rule that differs from the standard game, the target apart. */
export function houseRulesInWords(chosen: Partial<HouseRules>): string[] {
  const rules = completed(chosen);
  return RULES.filter(({ key, standard }) => key !== "target" && rules[key] !== standard).map(
    (rule) => ruleInWords(rule, rules[rule.key]),
  );
}

export type Level = LevelName;

export const LEVELS: readonly Level[] = ["beginner", "casual", "strong", "expert"];

export const levelName = (level: Level) => t("level", { level });

export const computersOf = (level: Level) => t("level-computers", { level });

/** The levels, as the options of a `Choice`. */
export const levelOptions = () =>
  LEVELS.map((value) => ({
    value,
    label: levelName(value),
    hint: t("level-hint", { level: value }),
  }));
