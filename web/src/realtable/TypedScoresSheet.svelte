<!-- @component The hand's scores, typed by someone who has lost track of the cards. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import Button from "$lib/ui/Button.svelte";
  import { t, whether } from "$lib/words";
  import FormSheet from "./FormSheet.svelte";
  import { personOf } from "./keys";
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
  title={t("real-type-the-scores")}
  action={t("real-save-scores")}
  tap={() => (typeof result === "string" ? result : { type: "scores", scores: { ...scores } })}
>
  <ScoreFields
    legend={t("real-points-taken-hand", { number: deal + 1 })}
    {names}
    minus={minusPoints(rules)}
    bind:scores
  />
  <p class="muted">
    {t("real-each-heart-1")}
    {#if rules.jack_of_diamonds}{t("real-jack-diamonds-10")}{/if}
    {#if rules.no_tricks_bonus}{t("real-taking-no-trick")}{/if}
    {t("real-if-someone-shot")}
    {#if rules.shoot_the_sun}{t("real-all-13-tricks")}{/if}
  </p>
  {#if typeof result !== "string" && result.moon}
    <p role="status">
      <b>{t("real-shot", { player: personOf(names)(result.moon), sun: whether(result.sun) })}.</b>
    </p>
  {/if}
  <Button onclick={givePenalty}>{t("real-give-a-penalty")}</Button>
  {#if earlier}<Button onclick={goByTheCards}>{t("real-go-by-cards")}</Button>{/if}
</FormSheet>
