<!-- @component How the result came about; until the grades arrive, how far they have got. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "$lib/ui/Button.svelte";
  import type { GradingOut, ReviewOut } from "$lib/wire";
  import { t } from "$lib/words";
  import Prose from "../coach/Prose.svelte";
  import type { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";

  interface Props {
    review: ReviewOut;
    report?: GradingOut;
    attempt: Attempt;
    onretry: () => void;
    /** Go to the trick where the hand turned, or to the last chance to stop a moon. */
    onshow: (trick: number, chance: number | null) => void;
    /** More buttons. */
    children: Snippet;
  }
  let { review, report, attempt, onretry, onshow, children }: Props = $props();

  const story = $derived(report?.grades?.story);
</script>

<section class="panel" aria-label={t("study-story")}>
  <header>
    <h2>{t("study-how-it-went")}</h2>
    {#if review.filing?.kind === "practice"}
      <small class="muted">{t("study-a-replay")}</small>
    {:else if review.taken_back}
      <small class="muted">{t("study-move-taken-back")}</small>
    {/if}
  </header>
  <div aria-live="polite">
    {#if story}<p><Prose text={story.text} /></p>{/if}
  </div>
  {#if attempt.error}
    <Problem {attempt} />
  {:else if !story}
    <label>
      <span class="muted">
        {report?.done
          ? t("study-grading-count", { done: report.done, count: report.total })
          : t("study-grading-your-decisions")}
      </span>
      <progress value={report?.done ?? 0} max={report?.total || 1}></progress>
    </label>
  {/if}
  <footer>
    {#if story?.trick}
      {const trick = $derived(story.trick)}
      <Button size="small" variant="primary" onclick={() => onshow(trick, story.last_chance)}>
        {story.last_chance === null ? t("study-show-trick", { trick }) : t("study-show-the-chance")}
      </Button>
    {:else if attempt.error}
      <Button size="small" onclick={onretry}>{t("ui-try-again")}</Button>
    {/if}
    {@render children()}
  </footer>
</section>

<style>
  section {
    min-height: 6.5rem;
    padding-block: 0.75rem;
    border-left: 5px solid var(--coach);
  }
  header,
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.5rem;
  }
  footer {
    align-items: center;
    row-gap: 0.5rem;
  }
  h2 {
    flex: 1 1 auto;
    margin: 0 0 0.3rem;
    font-size: var(--text-large);
  }
  p {
    margin-bottom: 0.5rem;
    line-height: 1.35;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
