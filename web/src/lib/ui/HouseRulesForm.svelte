<!-- @component The house rules. Use `bind:rules`, or `onchange`, which gets the whole new set. -->
<script lang="ts">
  import { untrack } from "svelte";
  import {
    completed,
    houseRulesInWords,
    RULE_SETS,
    ruleInWords,
    ruleLabel,
    ruleOptions,
    RULES,
    sameRules,
    setName,
    type HouseRules,
  } from "../house";
  import { t } from "../words";
  import Choice from "./Choice.svelte";
  import Toggle from "./Toggle.svelte";

  interface Props {
    rules: HouseRules;
    disabled?: boolean;
    onchange?: (rules: HouseRules) => void;
  }
  let { rules = $bindable(), disabled = false, onchange }: Props = $props();

  const sets = $derived(RULE_SETS.map(({ name }, value) => ({ label: setName(name), value })));

  const current = $derived(completed(rules));
  const set = $derived(RULE_SETS.findIndex((named) => sameRules(named.rules, current)));
  const summary = $derived([
    t("rule-target", { target: current.target }),
    ...houseRulesInWords(current),
  ]);
  let open = $state(untrack(() => set < 0));
  /** The rule whose box holds a number that is out of range. */
  let mistyped = $state("");

  function choose(chosen: Partial<HouseRules>) {
    const changed = completed(chosen);
    mistyped = "";
    rules = changed;
    onchange?.(changed);
  }

  const change = (key: string, value: unknown) => choose({ ...current, [key]: value });
</script>

<div class="stack">
  <div>
    <Choice
      label={t("ui-house-rules")}
      {disabled}
      options={sets}
      value={set}
      onchange={(chosen) => choose(RULE_SETS[chosen].rules)}
    />
    {#if !open}<p class="muted summary">{summary.join(" ")}</p>{/if}
  </div>
  <details bind:open>
    <summary>{t("ui-change-single-rules")}</summary>
    <div class="stack">
      {#each RULES as rule (rule.key)}
        {const { key, choices, ge = 0, le = 0 } = $derived(rule)}
        {const label = $derived(ruleLabel(rule))}
        {const value = $derived(current[key])}
        {#if choices}
          <Choice
            {label}
            {disabled}
            value={String(value)}
            options={ruleOptions(rule)}
            onchange={(chosen) => change(key, chosen)}
          />
        {:else if typeof value === "boolean"}
          <Toggle
            {label}
            hint={ruleInWords(rule, true)}
            {disabled}
            checked={value}
            onchange={(checked) => change(key, checked)}
          />
        {:else}
          <label>
            {label}
            <input
              type="number"
              inputmode="numeric"
              min={ge}
              max={le}
              required
              {disabled}
              {value}
              aria-invalid={mistyped === key}
              oninvalid={() => (open = true)}
              onchange={({ currentTarget: box }) =>
                box.validity.valid ? change(key, box.valueAsNumber) : (mistyped = key)}
            />
          </label>
          {#if mistyped === key}
            <p class="error" role="alert">
              {t("ui-choose-whole-number", { least: ge, most: le })}
              {ruleInWords(rule, value)}
            </p>
          {/if}
        {/if}
      {/each}
    </div>
  </details>
</div>

<style>
  .summary {
    margin: 0.35rem 0 0;
    font-size: var(--text-small);
  }
  summary {
    padding-block: 0.65rem;
    font-weight: 600;
  }
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    font-weight: 600;
  }
  input {
    width: 6rem;
  }
</style>
