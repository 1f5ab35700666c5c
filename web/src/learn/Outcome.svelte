<!-- @component The coach's answer to a card, and the better one once the puzzle is `over`. -->
<script lang="ts">
  import Rich from "$lib/ui/Rich.svelte";
  import type { AnswerOut } from "$lib/wire";
  import { rich, t } from "$lib/words";
  import Prose from "../coach/Prose.svelte";
  import Cards from "../review/Cards.svelte";
  import { hashOf, momentOf } from "../review/moments";

  let { answer, patient, over }: { answer: AnswerOut; patient: boolean; over: boolean } = $props();

  const { solved, idea, own } = $derived(answer);
</script>

<!-- The link comes first, since a long answer scrolls on a phone. -->
<p class="verdict">
  <b class={solved ? "right" : "wrong"}>
    {solved ? `✓ ${t("learn-thats-it")}` : `✗ ${t("learn-not-quite")}`}
  </b>
  {#if !patient && idea}
    <span>
      <Rich text={rich("learn-the-idea", { title: idea.title })} href="/learn/{idea.theme}" />
    </span>
  {/if}
</p>
<p><Prose text={answer.comment} /></p>
{#if over && !solved}
  <p>
    <b>{t("learn-better-by-points", { tenths: answer.lost })}</b>
    <Prose text={answer.advice} />
  </p>
{/if}
{#if own}
  <p class="muted">
    <Rich text={rich("learn-game-chose")}><Cards cards={own.chosen} /></Rich>
    <a href="/review/{own.hand}{hashOf(momentOf(own.decision))}">{t("learn-see-the-hand")}</a>
  </p>
{/if}
{#if over && solved}<p class="muted">{t("learn-try-another-card")}</p>{/if}

<style>
  .verdict {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.5em;
  }
  span {
    font-size: var(--text-small);
  }
  .right {
    color: var(--good);
  }
  .wrong {
    color: var(--danger);
  }
</style>
