<!-- @component The hand's scores, typed by someone who has lost track of the cards. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import Button from "$lib/ui/Button.svelte";
  import FormSheet from "./FormSheet.svelte";
  import { nameOf } from "./keys";
  import type { TableModel } from "./model.svelte";
  import ScoreFields from "./ScoreFields.svelte";
  import { fromTyped, minusPoints, NO_SCORES } from "./scoring";

  let { model }: { model: TableModel } = $props();

  const { rules } = $derived(model.row);
  const { names, deal } = $derived(model.table);
  const earlier = untrack(() => model.table.entries.scores);
  let scores = $state({ ...(untrack(() => model.unsavedScores) ?? earlier ?? NO_SCORES) });
  const result = $derived(fromTyped(scores, rules, null));

  onMount(() => {
    model.unsavedScores = null;
  });

  function givePenalty() {
    model.unsavedScores = { ...scores };
    model.sheet = "penalty";
  }

  function goByTheCards() {
    model.send({ type: "scores", scores: null });
    model.sheet = null;
  }
</script>

<FormSheet
  {model}
  title="Type the scores"
  action="Save scores"
  tap={() => (typeof result === "string" ? result : { type: "scores", scores: { ...scores } })}
>
  <ScoreFields
    legend="Points taken in hand {deal + 1}"
    {names}
    minus={minusPoints(rules)}
    bind:scores
  />
  <p class="muted">
    Each heart is 1 and the queen of spades is 13.
    {#if rules.jack_of_diamonds}The jack of diamonds is −10.{/if}
    {#if rules.no_tricks_bonus}Taking no trick is −5.{/if}
    If someone shot the moon, give them all 26 and the house rule is applied.
    {#if rules.shoot_the_sun}For all 13 tricks, give them 52.{/if}
  </p>
  {#if typeof result !== "string" && result.moon}
    <p role="status"><b>{nameOf(result.moon, names)} shot the {result.sun ? "sun" : "moon"}.</b></p>
  {/if}
  <Button onclick={givePenalty}>Give a penalty</Button>
  {#if earlier}<Button onclick={goByTheCards}>Go by the cards</Button>{/if}
</FormSheet>
