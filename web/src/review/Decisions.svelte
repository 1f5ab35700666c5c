<!-- @component The player's expected score through the hand, and each decision with its grade. -->
<script lang="ts">
  import type { GradedOut, GradesOut } from "$lib/wire";
  import { t, tenths } from "$lib/words";
  import Cards from "./Cards.svelte";
  import Chart, { type Point } from "./Chart.svelte";
  import GradeTag from "./GradeTag.svelte";

  interface Props {
    grades: GradesOut;
    /** The decisions that were made with help. */
    aided: readonly number[];
    current?: GradedOut;
    onpick: (decision: number) => void;
  }
  let { grades, aided, current, onpick }: Props = $props();

  const { decisions, lost } = $derived(grades);
  const points: Point[] = $derived(
    decisions.map(({ expected, trick, grade, lost: blamed }) => ({
      value: expected,
      tick: trick ? String(trick) : t("the-pass"),
      flag: blamed ? (grade === "inaccuracy" ? "slip" : "serious") : undefined,
    })),
  );
  const helped = ({ decision, forced }: GradedOut) => !forced && aided.includes(decision);
  // A comma may be the decimal mark.
  const spoken = $derived(points.map(({ value }) => tenths(value)).join("; "));
</script>

{#if decisions.length > 1}
  <section class="panel">
    <h2>{t("study-expected-points")}</h2>
    <p class="muted">
      {t("study-score-were-heading")}
      {lost ? t("study-each-triangle-slip") : ""}
    </p>
    <Chart
      {points}
      label={t("study-expected-points-after", { figures: spoken })}
      current={current && decisions.indexOf(current)}
      onpick={(index) => onpick(decisions[index].decision)}
    />
  </section>
{/if}

<section class="panel">
  <h2>{t("study-your-decisions")}</h2>
  <p class="muted">
    {t("study-judged-what-knew")}
    {lost ? t("study-together-they-lost", { tenths: lost }) : grades.lesson}
    {decisions.some(helped) ? t("study-those-made-help") : ""}
  </p>
  <ol>
    {#each decisions as graded (graded.decision)}
      <li>
        <button aria-current={graded === current} onclick={() => onpick(graded.decision)}>
          <span class="muted">
            {graded.trick ? t("trick-number", { trick: graded.trick }) : t("the-pass")}
          </span>
          <Cards cards={graded.chosen} />
          <span class="verdict">
            <small class="muted">
              {graded.lost
                ? t("points-lost", { tenths: graded.lost })
                : helped(graded)
                  ? t("study-with-help")
                  : ""}
            </small>
            <GradeTag {graded} />
          </span>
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
    margin: 0 -8px -8px;
    padding: 0;
    list-style: none;
  }
  button {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1rem 0.4rem;
    width: 100%;
    min-height: 40px;
    padding: 0.2rem 8px;
    border: 0;
    border-radius: 10px;
    background: none;
    text-align: start;
  }
  span {
    min-width: 3.7rem;
    font-size: 0.875rem;
  }
  .verdict {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: inherit;
  }
  small {
    font-size: var(--text-small);
  }
  button:hover,
  [aria-current="true"] {
    background: var(--surface-2);
  }
</style>
