<!-- @component The coach's answer to a card, and the better one once the puzzle is `over`. -->
<script lang="ts">
  import type { AnswerOut } from "$lib/wire";
  import Prose from "../coach/Prose.svelte";
  import Cards from "../review/Cards.svelte";
  import { hashOf, momentOf } from "../review/moments";

  let { answer, patient, over }: { answer: AnswerOut; patient: boolean; over: boolean } = $props();

  const { solved, idea, own } = $derived(answer);
</script>

<p>
  <b class={solved ? "right" : "wrong"}>{solved ? "✓ That's it." : "✗ Not quite."}</b>
  <Prose text={answer.comment} />
</p>
{#if over && !solved}
  <p>
    <b>Better by {answer.lost.toFixed(1)} points:</b>
    <Prose text={answer.advice} />
  </p>
{/if}
{#if !patient && idea}
  <p>The idea: <a href="/learn/{idea.theme}">{idea.title}</a></p>
{/if}
{#if own}
  <p class="muted">
    In the game you chose <Cards cards={own.chosen} />
    <a href="/review/{own.hand}{hashOf(momentOf(own.decision))}">See the hand</a>
  </p>
{/if}
{#if over && solved}<p class="muted">Try another card to hear what is wrong with it.</p>{/if}

<style>
  .right {
    color: var(--good);
  }
  .wrong {
    color: var(--danger);
  }
</style>
