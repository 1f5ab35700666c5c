<!-- @component The player's expected score through the hand, and each decision with its grade. -->
<script lang="ts">
  import type { GradedOut } from "$lib/wire";
  import Cards from "./Cards.svelte";
  import Chart, { type Point } from "./Chart.svelte";
  import { tenths } from "./figures";
  import GradeTag, { GRADES } from "./GradeTag.svelte";

  interface Props {
    decisions: readonly GradedOut[];
    lost: number;
    current?: GradedOut;
    onpick: (decision: number) => void;
  }
  let { decisions, lost, current, onpick }: Props = $props();

  const points: Point[] = $derived(
    decisions.map(({ expected, trick, grade, lost: blamed }) => ({
      value: expected,
      tick: trick ? String(trick) : "Pass",
      flag: blamed ? { sign: GRADES[grade].sign, serious: grade !== "inaccuracy" } : undefined,
    })),
  );
  const spoken = $derived(points.map(({ value }) => tenths(value)).join(", "));
</script>

{#if decisions.length > 1}
  <section class="panel">
    <h2>Expected points</h2>
    <p class="muted">The score you were heading for at each trick. Lower is better.</p>
    <Chart
      {points}
      label="Expected points after each of your decisions: {spoken}"
      current={current && decisions.indexOf(current)}
      onpick={(index) => onpick(decisions[index].decision)}
    />
  </section>
{/if}

<section class="panel">
  <h2>Your decisions</h2>
  <p class="muted">
    Judged on what you knew at the time, not on how the cards lay.
    {#if lost}Together they lost {tenths(lost)} expected points.{/if}
  </p>
  <ol>
    {#each decisions as graded (graded.decision)}
      <li>
        <button aria-current={graded === current} onclick={() => onpick(graded.decision)}>
          <span class="muted">{graded.trick ? `Trick ${graded.trick}` : "Pass"}</span>
          <Cards cards={graded.chosen} />
          <small class="muted">{graded.lost ? `${tenths(graded.lost)} lost` : ""}</small>
          <GradeTag {graded} />
        </button>
      </li>
    {/each}
  </ol>
</section>

<style>
  h2 {
    margin-bottom: 0.2rem;
    font-size: 1.1rem;
  }
  p {
    margin-bottom: 0.5rem;
    font-size: 0.875rem;
  }
  ol {
    margin: 0 -0.5rem -0.5rem;
    padding: 0;
    list-style: none;
  }
  button {
    display: grid;
    grid-template-columns: 3.7rem auto 1fr auto;
    align-items: center;
    gap: 0.4rem;
    width: 100%;
    min-height: 40px;
    padding: 0 0.5rem;
    border: 0;
    border-radius: 10px;
    background: none;
    font-size: 0.95rem;
    text-align: start;
  }
  span {
    font-size: 0.875rem;
    white-space: nowrap;
  }
  small {
    line-height: 1.1;
    text-align: end;
  }
  button:hover,
  [aria-current="true"] {
    background: var(--surface-2);
  }
</style>
