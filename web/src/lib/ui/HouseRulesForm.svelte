<!-- @component The house rules. Use `bind:rules`, or `onchange`, which gets the whole new set. -->
<script lang="ts">
  import type { HouseRules } from "../house";
  import Choice from "./Choice.svelte";
  import Toggle from "./Toggle.svelte";

  interface Props {
    rules: HouseRules;
    disabled?: boolean;
    onchange?: (rules: HouseRules) => void;
  }
  let { rules = $bindable(), disabled = false, onchange }: Props = $props();

  let badTarget = $state(false);

  function change(part: Partial<HouseRules>) {
    const changed = { ...rules, ...part };
    rules = changed;
    onchange?.(changed);
  }

  function changeTarget(input: HTMLInputElement) {
    badTarget = !input.validity.valid;
    if (!badTarget) change({ target: input.valueAsNumber });
  }
</script>

<div class="stack">
  <label>
    Play to
    <input
      type="number"
      inputmode="numeric"
      min="25"
      max="500"
      required
      {disabled}
      value={rules.target}
      aria-invalid={badTarget}
      onchange={(event) => changeTarget(event.currentTarget)}
    />
  </label>
  {#if badTarget}
    <p class="error" role="alert">
      Choose a whole number from 25 to 500. The game is still played to {rules.target}.
    </p>
  {/if}
  <Choice
    label="Passing"
    {disabled}
    value={rules.passing}
    options={[
      { value: "rotate", label: "Rotate", hint: "Left, right, across, then a hand with no pass." },
      { value: "left", label: "Always left" },
      { value: "none", label: "No passing" },
    ] as const}
    onchange={(passing) => change({ passing })}
  />
  <Choice
    label="Shooting the moon"
    {disabled}
    value={rules.moon}
    options={[
      { value: "add", label: "Others +26" },
      { value: "subtract", label: "Shooter −26" },
    ] as const}
    onchange={(moon) => change({ moon })}
  />
  <Toggle
    label="Jack of diamonds"
    hint="Whoever takes it scores −10."
    {disabled}
    checked={rules.jack_of_diamonds}
    onchange={(jack_of_diamonds) => change({ jack_of_diamonds })}
  />
  <Toggle
    label="Points on the first trick"
    hint="Hearts and the queen may be dropped at once."
    {disabled}
    checked={rules.points_on_first_trick}
    onchange={(points_on_first_trick) => change({ points_on_first_trick })}
  />
  <Toggle
    label="The queen breaks hearts"
    hint="Once she is played, hearts may be led."
    {disabled}
    checked={rules.queen_breaks_hearts}
    onchange={(queen_breaks_hearts) => change({ queen_breaks_hearts })}
  />
</div>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-weight: 600;
  }
  input {
    width: 6rem;
  }
</style>
