<!-- @component A game's summary. `id` is the game's, or that of any of its hands. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
  import type { GameSummaryOut } from "$lib/wire";
  import { t } from "$lib/words";
  import Prose from "../coach/Prose.svelte";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import GradeTag from "./GradeTag.svelte";
  import { hashOf, momentOf } from "./moments";
  import OtherHands from "./OtherHands.svelte";
  import Totals from "./Totals.svelte";

  let { id }: { id: string } = $props();

  const loading = new Attempt();
  let summary = $state.raw<GameSummaryOut>();
  let shown = true;

  /** The first answer comes at once. Each later one waits for another hand to be graded. */
  function load() {
    void loading.load(async () => {
      const path = `/api/history/${id}/summary`;
      summary = await api.get<GameSummaryOut>(path);
      while (shown && summary.ungraded) summary = await api.post<GameSummaryOut>(path);
    });
  }

  onMount(() => {
    load();
    return () => (shown = false);
  });
</script>

<Page title={t("ui-game-summary")} wide>
  <div class="columns">
    {#if summary}
      <section class="panel" aria-label={t("ui-result")}>
        <h2>{summary.result}</h2>
        <Totals {summary} />
        {#if summary.remarks}<p>{summary.remarks}</p>{/if}
      </section>
    {/if}
    <div class="stack">
      {#if loading.error}
        <Problem attempt={loading} />
        <Button onclick={load}>{t("ui-try-again")}</Button>
      {:else if summary?.ungraded}
        <label class="panel">
          {t("study-grading-more", { count: summary.ungraded })}
          <progress value={summary.hands.length - summary.ungraded} max={summary.hands.length}>
          </progress>
        </label>
      {:else if summary}
        {#if summary.decisions.length}
          <section class="panel" aria-label={t("study-key-decisions")}>
            <h2>{t("study-what-mattered-most")}</h2>
            {#each summary.decisions as { hand, text, graded } (text)}
              <article>
                <p><b><Prose {text} /></b> <Prose text={graded.comment} /></p>
                <Button size="small" href="/review/{hand}{hashOf(momentOf(graded.decision))}">
                  {t("ui-show-me")}
                </Button>
                <GradeTag {graded} />
              </article>
            {/each}
          </section>
        {/if}
        <section class="panel advice" aria-label={t("study-to-work-on")}>
          {#if summary.work_on.label}
            <small class="muted">{t("study-one-thing-work")}</small>
            <h2>{summary.work_on.label}</h2>
          {/if}
          <p><Prose text={summary.work_on.text} /></p>
          {#if summary.work_on.label && summary.to_practise}
            <Button variant="primary" icon="cards" href="/practice">
              {t("study-practise-your-mistakes")}
            </Button>
          {/if}
        </section>
      {/if}
      {#if summary?.hands.length}
        <OtherHands
          title={t("study-review-a-hand")}
          hands={summary.hands.map((hand) => ({ ...hand, href: `/review/${hand.id}` }))}
        />
      {/if}
      <Button href="/progress" icon="chart">{t("ui-your-progress")}</Button>
    </div>
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    align-items: start;
    gap: 1rem;
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  h2,
  p {
    margin: 0;
  }
  h2 {
    font-size: var(--text-large);
  }
  article {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }
  article p {
    width: 100%;
  }
  article b {
    font-weight: 600;
  }
  .advice {
    border-left: 5px solid var(--coach);
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
