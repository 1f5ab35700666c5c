<!-- @component The one thing to take from a hand; until the grades arrive, how far they have got. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "$lib/ui/Button.svelte";
  import type { GradingOut, ReviewOut } from "$lib/wire";
  import { signed } from "$lib/words";
  import Prose from "../coach/Prose.svelte";
  import type { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";

  interface Props {
    review: ReviewOut;
    report?: GradingOut;
    attempt: Attempt;
    onretry: () => void;
    onpick: (decision: number) => void;
    /** More buttons. */
    children: Snippet;
  }
  let { review, report, attempt, onretry, onpick, children }: Props = $props();

  const grades = $derived(report?.grades);
  const key = $derived(grades?.key ?? undefined);
  const score = $derived(signed(review.seats[review.seat].score));
  const mark = $derived.by(() => {
    if (review.filing?.kind === "practice") return " in a replay";
    return review.taken_back ? ", with a move taken back" : "";
  });
</script>

<section class="panel" aria-label="Lesson">
  <header>
    <h2>{grades && !grades.lost ? "How it went" : "The lesson"}</h2>
    <span class="muted">
      {#if review.moon}<bdi>{review.seats[review.moon].name}</bdi> shot the moon ·{/if}
      Scored {score}{mark}
    </span>
  </header>
  <div aria-live="polite">
    {#if grades}<p><Prose text={grades.lesson} /></p>{/if}
  </div>
  {#if attempt.error}
    <Problem {attempt} />
  {:else if !grades}
    <label>
      <span class="muted">
        Grading your decisions{report?.done ? `: ${report.done} of ${report.total}` : "…"}
      </span>
      <progress value={report?.done ?? 0} max={report?.total || 1}></progress>
    </label>
  {/if}
  <footer>
    {#if key !== undefined}
      <Button size="small" variant="primary" onclick={() => onpick(key)}>Show me</Button>
    {:else if attempt.error}
      <Button size="small" onclick={onretry}>Try again</Button>
    {/if}
    {@render children()}
  </footer>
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
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
