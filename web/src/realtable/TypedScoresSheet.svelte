<!-- @component The hand's scores, typed by someone who has lost track of the cards. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { bySeat } from "$lib/cards";
  import Button from "$lib/ui/Button.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import type { TableModel } from "./model.svelte";
  import { Submission } from "./submission.svelte";
  import ScoreFields from "./ScoreFields.svelte";

  let { model }: { model: TableModel } = $props();

  const form = $props.id();
  const submission = new Submission(() => model);
  const earlier = untrack(() => model.scene.entries.scores);
  let scores = $state(bySeat((seat) => earlier?.[seat] ?? 0));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    submission.send({ type: "scores", scores: { ...scores } });
  }
</script>

<Sheet title="Type the scores" onclose={() => (model.sheet = null)}>
  <form id={form} class="stack" onsubmit={submit}>
    <ScoreFields
      legend="Points taken in hand {model.scene.deal + 1}"
      names={model.table.names}
      rules={model.table.rules}
      bind:scores
    />
    <p class="muted">
      Each heart is 1 and the queen of spades is 13.
      {#if model.table.rules.jack_of_diamonds}The jack of diamonds is −10.{/if}
      If someone shot the moon, give them all 26 and the house rule is applied.
    </p>
    {#if submission.error}<p class="error" role="alert">{submission.error}</p>{/if}
  </form>
  {#snippet footer()}
    {#if earlier}
      <Button onclick={() => submission.send({ type: "scores", scores: null })}>
        Go by the cards
      </Button>
    {/if}
    <Button variant="primary" type="submit" {form}>Save scores</Button>
  {/snippet}
</Sheet>
