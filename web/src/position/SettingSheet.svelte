<!-- @component The game around a position: the totals before the hand, and the house rules. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { SEATS, seatsFrom } from "$lib/cards";
  import Button from "$lib/ui/Button.svelte";
  import HouseRulesForm from "$lib/ui/HouseRulesForm.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import type { SetUpOut } from "$lib/wire";
  import Problem from "../room/Problem.svelte";
  import type { Editor } from "./editor.svelte";

  interface Props {
    editor: Editor;
    shown: SetUpOut;
    onclose: () => void;
  }
  let { editor, shown, onclose }: Props = $props();

  const form = $props.id();
  let rules = $state(untrack(() => shown.draft.rules));
  const totals = $state<(number | null)[]>(untrack(() => [...shown.draft.scores]));

  async function save(event: SubmitEvent) {
    event.preventDefault();
    const scores = totals.map((total) => total ?? 0) as SetUpOut["draft"]["scores"];
    if (await editor.change(() => ({ rules, scores }))) onclose();
  }
</script>

<Sheet title="Score and rules" {onclose}>
  <form id={form} class="stack" onsubmit={save}>
    <fieldset>
      <legend>Totals before this hand</legend>
      {#each seatsFrom("S") as seat (seat)}
        <label>
          {seat === "S" ? "You" : shown.names[seat]}
          <input type="number" min="-9999" max="9999" bind:value={totals[SEATS.indexOf(seat)]} />
        </label>
      {/each}
    </fieldset>
    <Problem attempt={editor.editing} />
    <HouseRulesForm bind:rules />
  </form>
  {#snippet footer()}<Button variant="primary" type="submit" {form}>Save</Button>{/snippet}
</Sheet>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4rem, 1fr));
    gap: 0.4rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.35rem;
    padding: 0;
    font-weight: 600;
  }
  input {
    width: 100%;
  }
</style>
