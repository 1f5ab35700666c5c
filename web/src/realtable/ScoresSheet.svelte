<!-- @component The score sheet, and what can be done with the game as a whole. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import { t } from "$lib/words";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import type { TableModel } from "./model.svelte";
  import Scores from "./Scores.svelte";

  let { model }: { model: TableModel } = $props();

  const table = $derived(model.table);
  const others = $derived([...table.sheet.entries()].filter(([deal]) => deal !== table.deal));
  const reviewable = $derived(table.sheet.some((row) => row.review));
  let confirming = $state(false);
  const starting = new Attempt();

  function open(deal: number) {
    model.send({ type: "open", deal });
    model.sheet = table.sheet[deal].review && deal < table.sheet.length - 1 ? "entries" : null;
  }

  async function newGame() {
    if (!(await starting.run(() => model.outbox.newGame()))) return;
    model.cancel();
    model.sheet = null;
  }
</script>

<Sheet title={t("ui-scores")} onclose={() => (model.sheet = null)}>
  <div class="stack">
    <Scores {model} />
    <p class="muted">
      {t("real-game-ends", { target: table.rules.target })}
      {#if reviewable}{t("real-tap-hands-number")}{/if}
    </p>
    <div class="deals">
      <Button onclick={() => (model.sheet = "typing")}>{t("real-type-hands-scores")}</Button>
      <Button onclick={() => (model.sheet = "penalty")}>{t("real-give-a-penalty")}</Button>
    </div>
    {#if others.length && !model.outbox.trouble}
      <h3>{t("real-correct-another-hand")}</h3>
      <div class="deals">
        {#each others as [deal, { scores }] (deal)}
          <Button onclick={() => open(deal)}>
            {scores
              ? t("hand-number", { number: deal + 1 })
              : t("real-hand-unfinished", { number: deal + 1 })}
          </Button>
        {/each}
      </div>
    {/if}
    {#if reviewable}
      <Button icon="download" href="/api/history/{table.game}" download>
        {t("ui-download-this-game")}
      </Button>
    {/if}
    {#if confirming}
      <p role="alert">
        {t("real-clears-sheet-cannot")}
      </p>
    {/if}
    <Problem attempt={starting} />
  </div>
  {#snippet footer()}
    {#if confirming}
      <Button onclick={() => (confirming = false)}>{t("real-keep-this-game")}</Button>
      <Button variant="danger" onclick={newGame}>{t("real-clear-and-start")}</Button>
    {:else}
      <Button onclick={() => (confirming = true)}>{t("real-new-game")}</Button>
    {/if}
  {/snippet}
</Sheet>

<style>
  .deals {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  .deals > :global(.button) {
    flex: auto;
    padding-inline: 0.6em;
  }
</style>
