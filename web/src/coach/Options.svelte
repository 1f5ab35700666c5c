<!-- @component Every option that the coach weighed, best first: the answer to "why not this card?" -->
<script lang="ts">
  import { sortCards } from "$lib/cards";
  import CardText from "$lib/cards/CardText.svelte";
  import type { AdviceOut, NumbersOut } from "$lib/wire";
  import { t, tenths } from "$lib/words";
  import { preferences } from "./preferences.svelte";
  import Prose from "./Prose.svelte";

  let { advice }: { advice: AdviceOut } = $props();

  const VERDICTS = $derived({
    best: t("coach-best"),
    fine: t("coach-also-fine"),
    inaccuracy: t("coach-a-little-worse"),
    mistake: t("coach-a-mistake"),
    blunder: t("coach-a-big-mistake"),
  });
  const percent = (chance: number) => Math.round(chance * 100);

  function figures({ points, error, behind, queen, trick, moon }: NumbersOut): string {
    return [
      t("coach-figure-points", { points: Number(points.toFixed(1)), error: tenths(error) }),
      ...(behind >= 0.05 ? [t("coach-figure-behind", { tenths: behind })] : []),
      t("coach-figure-queen", { percent: percent(queen) }),
      ...(trick === null ? [] : [t("coach-figure-trick", { percent: percent(trick) })]),
      ...(moon >= 0.05 ? [t("coach-figure-moon", { percent: percent(moon) })] : []),
    ].join(" · ");
  }
</script>

<ol aria-label={t("coach-your-options")}>
  {#each advice.options as option, index (option.cards.join())}
    <!-- Several can be graded best, but each after the first is told by its drawback. -->
    {const grade = $derived(index && option.grade === "best" ? "fine" : option.grade)}
    <li>
      <div class="cards">
        {#each sortCards(option.cards) as card (card)}<CardText {card} />{/each}
        {#if grade}<b class={grade}>{VERDICTS[grade]}</b>{/if}
      </div>
      <p><Prose text={option.reason} /></p>
      {#if preferences.numbers && option.numbers}
        <p class="figures muted">{figures(option.numbers)}</p>
      {/if}
    </li>
  {/each}
</ol>
{#if preferences.numbers && advice.options[0].numbers}
  <p class="figures muted">
    {t("coach-behind-also-counts")}
  </p>
{/if}

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 0.6rem 0;
    border-bottom: 1px solid var(--line);
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem;
    font-size: 1.1rem;
  }
  b {
    margin-left: auto;
    color: var(--muted);
    font-size: var(--text-small);
  }
  .best {
    color: var(--good);
  }
  .inaccuracy {
    color: var(--warn);
  }
  .mistake,
  .blunder {
    color: var(--danger);
  }
  p {
    margin: 0.25rem 0 0;
  }
  .figures {
    font-size: var(--text-small);
  }
</style>
