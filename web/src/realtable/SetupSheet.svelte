<!-- @component Names, the pass, the scores so far and house rules. All can change at any time. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { bySeat, seatsFrom } from "$lib/cards";
  import Button from "$lib/ui/Button.svelte";
  import Choice from "$lib/ui/Choice.svelte";
  import HouseRulesForm from "$lib/ui/HouseRulesForm.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import type { TableModel } from "./model.svelte";
  import { ME } from "./forecast";
  import { Submission } from "./submission.svelte";
  import ScoreFields from "./ScoreFields.svelte";
  import { DIRECTIONS } from "./directions";

  let { model }: { model: TableModel } = $props();

  const LABELS = { S: "Your name", W: "On your left", N: "Across from you", E: "On your right" };
  const form = $props.id();
  const submission = new Submission(() => model);
  const { table, scene } = untrack(() => ({ table: model.table, scene: model.scene }));
  const start = {
    names: bySeat((seat) => (table.names[seat] === table.places[seat] ? "" : table.names[seat])),
    totals: { ...(scene.deal === table.deal ? table.before : table.totals) },
    rules: { ...table.rules },
    direction: scene.entries.direction,
  };
  let names = $state({ ...start.names });
  let totals = $state({ ...start.totals });
  let rules = $state({ ...start.rules });
  let direction = $state(start.direction);

  const changed = <T,>(now: T, then: T) =>
    JSON.stringify(now) === JSON.stringify(then) ? null : now;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    submission.send({
      type: "setup",
      names: changed({ ...names }, start.names),
      totals: changed({ ...totals }, start.totals),
      rules: changed({ ...rules }, start.rules),
      direction: changed(direction, start.direction),
    });
  }
</script>

<Sheet title="This table" onclose={() => (model.sheet = null)}>
  <form id={form} class="stack" onsubmit={submit}>
    <div class="names">
      {#each seatsFrom(ME) as seat (seat)}
        <label>
          {LABELS[seat]}
          <input
            maxlength="60"
            autocomplete="off"
            placeholder={model.table.places[seat]}
            bind:value={names[seat]}
          />
        </label>
      {/each}
    </div>
    <ScoreFields
      legend="Scores before this hand"
      names={bySeat((seat) => names[seat].trim() || model.table.places[seat])}
      {rules}
      bind:scores={totals}
    />
    {#if rules.passing === "rotate"}
      <Choice label="This hand's pass" options={DIRECTIONS} bind:value={direction} />
    {/if}
    <h3>House rules</h3>
    <HouseRulesForm bind:rules />
  </form>
  {#snippet footer()}
    {#if submission.error}<p class="error" role="alert">{submission.error}</p>{/if}
    <Button variant="primary" type="submit" {form} wide>Save</Button>
  {/snippet}
</Sheet>

<style>
  .names {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
    font-size: 0.875rem;
  }
  input {
    width: 100%;
    font-size: 1rem;
  }
  .error {
    margin: 0;
  }
</style>
