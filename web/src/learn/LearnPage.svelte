<!-- @component The course's chapters in order, and how far the player is in each. -->
<script lang="ts">
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import Page from "$lib/ui/Page.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import type { CourseOut } from "$lib/wire";
  import { onMount } from "svelte";
  import { rich, t } from "$lib/words";
  import Prose from "../coach/Prose.svelte";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";

  const loading = new Attempt();
  let course = $state.raw<CourseOut>();
  const next = $derived(course?.chapters.find(({ theme }) => theme === course?.next));

  onMount(() => void loading.load(async () => (course = await api.get<CourseOut>("/api/learn"))));
</script>

<Page title={t("ui-learn")} back="/">
  <Problem attempt={loading} />
  {#if course}
    <div class="stack">
      <p><Rich text={rich("learn-one-idea-each")} href="/how-to-play" /></p>
      {#if next}
        <Button variant="primary" size="large" href="/learn/{next.theme}">
          {course.chapters.some(({ solved }) => solved)
            ? t("learn-continue", { title: next.title })
            : t("learn-start", { title: next.title })}
        </Button>
      {:else}
        <Button variant="primary" size="large" href="/puzzles">
          {t("learn-all-done-puzzles")}
        </Button>
      {/if}
      <ol>
        {#each course.chapters as { theme, title, summary, solved, positions }, index (theme)}
          <li>
            <a class="panel" href="/learn/{theme}">
              <span class={["mark", { done: solved === positions }]}>
                {#if solved === positions}
                  <Icon name="check" size={20} /><span class="visually-hidden">
                    {t("learn-done")}
                  </span>
                {:else}{index + 1}{/if}
              </span>
              <span class="words">
                <b>{title}</b>
                <small class="muted"><Prose text={summary} /></small>
                {#if solved && solved < positions}
                  <small>{t("learn-of-solved", { solved, count: positions })}</small>
                {/if}
              </span>
            </a>
          </li>
        {/each}
      </ol>
    </div>
  {/if}
</Page>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li a {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.75rem;
    padding-block: 0.6rem;
    color: inherit;
    text-decoration: none;
  }
  .mark {
    display: grid;
    place-items: center;
    width: 2rem;
    height: 2rem;
    border-radius: 50%;
    background: var(--surface-2);
    font-weight: 700;
  }
  .done {
    background: var(--accent);
    color: var(--on-accent);
  }
  .words {
    display: grid;
    flex: 1 1 8rem;
    line-height: 1.3;
  }
</style>
