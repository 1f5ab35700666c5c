<!-- @component A whole number for each player. An empty field counts as 0. -->
<script lang="ts">
  import { seatsFrom, type Seat } from "$lib/cards";
  import type { HouseRules } from "$lib/house";
  import { ME } from "./forecast";
  import type { Names } from "./keys";

  interface Props {
    legend: string;
    names: Names;
    rules: HouseRules;
    scores: Record<Seat, number>;
  }
  let { legend, names, rules, scores = $bindable() }: Props = $props();

  // A phone's number pad has no minus key.
  const inputmode = $derived(
    rules.jack_of_diamonds || rules.moon === "subtract" ? null : "numeric",
  );
</script>

<fieldset>
  <legend>{legend}</legend>
  {#each seatsFrom(ME) as seat (seat)}
    <label>
      <bdi>{names[seat]}</bdi>
      <input
        type="number"
        {inputmode}
        min="-999"
        max="999"
        placeholder="0"
        bind:value={() => scores[seat] || null, (typed) => (scores[seat] = typed ?? 0)}
      />
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.5rem;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.35rem;
    padding: 0;
    font-weight: 600;
  }
  bdi {
    display: block;
    overflow: hidden;
    font-size: 0.875rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  input {
    width: 100%;
  }
</style>
