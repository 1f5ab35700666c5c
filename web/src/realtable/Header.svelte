<!-- @component The title, where the game stands, and the ways into the sheets. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import { t } from "$lib/words";
  import type { TableModel } from "./model.svelte";
  import { passWords } from "./keys";

  let { model }: { model: TableModel } = $props();

  const { table, scene, outbox } = $derived(model);
  /** Nothing is entered yet, and the pass is being chosen just below. */
  const blank = $derived(!table.deal && !scene.entries.dealt.length);
  const status = $derived.by(() => {
    const waiting = outbox.queue.length;
    if (outbox.trouble)
      return waiting ? t("real-offline-waiting", { count: waiting }) : t("real-offline");
    if (table.winners.length) return t("ui-game-over");
    if (blank) return t("hand-number", { number: 1 });
    const hearts = table.hearts_broken ? t("real-hearts-broken") : t("real-hearts-unbroken");
    const state = scene.tricks.length ? hearts : passWords(scene.entries.direction);
    return t("real-status", { number: table.deal + 1, state });
  });
</script>

<header>
  <Button variant="quiet" icon="home" aria-label={t("ui-home")} href="/" />
  <div class={{ wordy: outbox.trouble || !blank }}>
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{t("ui-real-table")}</h1>
    <p class={{ offline: outbox.trouble }}>{status}</p>
  </div>
  <Button variant="quiet" size="small" icon="edit" onclick={() => (model.sheet = "entries")}>
    {t("real-correct-button")}
  </Button>
  <Button
    variant="quiet"
    icon="scores"
    aria-label={t("ui-scores")}
    onclick={() => (model.sheet = "scores")}
  />
  <Button
    variant="quiet"
    icon="settings"
    aria-label={t("real-names-and-rules")}
    onclick={() => (model.sheet = "setup")}
  />
</header>

<style>
  header {
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    width: min(100%, var(--column));
    margin-inline: auto;
  }
  div {
    flex: 1 1 5rem;
    min-width: 0;
  }
  header :global(.small) {
    min-height: 44px;
    padding-inline: 0.2em;
    gap: 0.2em;
  }
  h1 {
    margin: 0;
    font-size: 1rem;
  }
  p {
    margin: 0;
    color: var(--muted);
    font-size: var(--text-small);
    line-height: 1.2;
  }
  .offline {
    color: var(--danger);
    font-weight: 700;
  }
  /* On a phone, the title gives its line to where the game stands. */
  @container (width < 26rem) {
    .wordy h1 {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @container (width < 19rem) {
    div {
      order: 1;
      flex-basis: 100%;
      padding-inline: 10px;
    }
    header > :global(:first-child) {
      margin-inline-end: auto;
    }
  }
</style>
