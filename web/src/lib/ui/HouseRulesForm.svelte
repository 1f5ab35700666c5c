<!-- @component The house rules. Use `bind:rules`, or `onchange`, which gets the whole new set. -->
<script lang="ts">
  import { untrack } from "svelte";
  import {
    completed,
    houseRulesInWords,
    RULE_SETS,
    ruleInWords,
    RULES,
    sameRules,
    type HouseRules,
  } from "../house";
  import Choice from "./Choice.svelte";
  import Toggle from "./Toggle.svelte";

  interface Props {
    rules: HouseRules;
    disabled?: boolean;
    onchange?: (rules: HouseRules) => void;
  }
  let { rules = $bindable(), disabled = false, onchange }: Props = $props();

  const SETS = RULE_SETS.map(({ label }, value) => ({ label, value }));

  const current = $derived(completed(rules));
  const set = $derived(RULE_SETS.findIndex((named) => sameRules(named.rules, current)));
  const summary = $derived([`The game is to ${current.target}.`, ...houseRulesInWords(current)]);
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
      label="House rules"
      {disabled}
      options={SETS}
      value={set}
      onchange={(chosen) => choose(RULE_SETS[chosen].rules)}
    />
    {#if !open}<p class="muted summary">{summary.join(" ")}</p>{/if}
  </div>
  <details bind:open>
    <summary>Change single rules</summary>
    <div class="stack">
      {#each RULES as rule (rule.key)}
        {const { key, label, choices } = $derived(rule)}
        {const value = $derived(current[key])}
        {#if choices}
          <Choice
            {label}
            {disabled}
            value={String(value)}
            options={choices.map((choice) => ({ ...choice, hint: choice.sentence }))}
            onchange={(chosen) => change(key, chosen)}
          />
        {:else if typeof value === "boolean"}
          <Toggle
            {label}
            hint={rule.sentence}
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
              min={rule.ge}
              max={rule.le}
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
              Choose a whole number from {rule.ge} to {rule.le}. {ruleInWords(rule, value)}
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
