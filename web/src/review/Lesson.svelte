<!-- @component The one thing to take from a hand; until the grades arrive, how far they have got. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import type { GradingOut, ReviewOut } from "$lib/wire";
  import { counted } from "$lib/words";
  import Prose from "../coach/Prose.svelte";
  import type { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";

  interface Props {
    review: ReviewOut;
    report?: GradingOut;
    attempt: Attempt;
    onretry: () => void;
    onpick: (decision: number) => void;
  }
  let { review, report, attempt, onretry, onpick }: Props = $props();

  const grades = $derived(report?.grades);
  const score = $derived(counted(review.seats[review.seat].score, "point"));
</script>

<section class="panel" aria-label="Lesson">
  <header>
    <h2>{grades && !grades.lost ? "How it went" : "The lesson"}</h2>
    <span class="muted">
      {#if review.moon}<bdi>{review.seats[review.moon].name}</bdi> shot the moon ·{/if}
      {score}{review.taken_back ? " · taken back" : ""}
    </span>
  </header>
  <div aria-live="polite">
    {#if grades}<p><Prose text={grades.lesson} /></p>{/if}
  </div>
  {#if grades}
    {#if grades.key !== null}
      {const key = $derived(grades.key)}
      <Button size="small" variant="primary" onclick={() => onpick(key)}>Show me</Button>
    {/if}
  {:else if attempt.error}
    <Problem {attempt} />
    <Button size="small" onclick={onretry}>Try again</Button>
  {:else}
    <label>
      <span class="muted">
        Grading your decisions{report?.done ? `: ${report.done} of ${report.total}` : "…"}
      </span>
      <progress value={report?.done ?? 0} max={report?.total || 1}></progress>
    </label>
  {/if}
</section>

<style>
  section {
    min-height: 6.5rem;
    padding: 0.75rem 1rem;
    border-left: 5px solid var(--gold);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 0.75rem;
    margin-bottom: 0.3rem;
  }
  h2 {
    margin: 0;
    font-size: 1.1rem;
  }
  header span {
    font-size: 0.875rem;
  }
  p {
    margin-bottom: 0.4rem;
    font-size: 0.95rem;
    line-height: 1.35;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
