<!-- @component A whole number for each player. An empty field counts as 0. -->
<script lang="ts">
  import { seatsFrom, type Seat } from "$lib/cards";
  import { ME } from "./entries";
  import type { Names } from "./keys";

  interface Props {
    legend: string;
    names: Names;
    /** Whether a number can be below zero. A phone's number pad has no minus key. */
    minus?: boolean;
    scores: Record<Seat, number>;
  }
  let { legend, names, minus = false, scores = $bindable() }: Props = $props();
</script>

<fieldset>
  <legend>{legend}</legend>
  {#each seatsFrom(ME) as seat (seat)}
    <label>
      <bdi>{names[seat]}</bdi>
      <input
        type="number"
        inputmode={minus ? null : "numeric"}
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
    grid-template-columns: repeat(auto-fit, minmax(4.2rem, 1fr));
    gap: 0.5rem;
    margin: 0;
    padding: 0;
    border: 0;
    min-width: 0;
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
