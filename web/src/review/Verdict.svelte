<!-- @component What the coach thinks of a decision, and what it would have done instead. -->
<script lang="ts">
  import type { GradedOut } from "$lib/wire";
  import { t } from "$lib/words";
  import Prose from "../coach/Prose.svelte";

  let { graded }: { graded: GradedOut } = $props();
</script>

<p><Prose text={graded.comment} /></p>
{#if graded.lost}
  <p class="better">
    {#if graded.mistake === "play-for-the-game"}
      <b>{t("study-better-winning-game")}</b>
    {:else}
      <b>{t("study-better-by-points", { tenths: graded.lost })}</b>
    {/if}
    <Prose text={graded.advice} />
  </p>
{/if}
{#if graded.mistake}<p>
    <a href="/learn/{graded.mistake}">{t("study-learn-idea-three")}</a>
  </p>{/if}

<style>
  p {
    margin: 0;
  }
  .better {
    padding: 0.4rem 0.6rem;
    border-radius: 10px;
    background: var(--surface-2);
  }
</style>
