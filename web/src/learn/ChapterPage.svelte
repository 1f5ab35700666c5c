<!-- @component One chapter: its idea, a worked example, positions to solve, and where to go next. -->
<script lang="ts">
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
  import type { ChapterOut } from "$lib/wire";
  import { onMount } from "svelte";
  import { t } from "$lib/words";
  import Prose from "../coach/Prose.svelte";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import Example from "./Example.svelte";
  import Heading from "./Heading.svelte";
  import Question from "./Question.svelte";

  let { id }: { id: string } = $props();

  const loading = new Attempt();
  let chapter = $state.raw<ChapterOut>();
  /** A number is a place among the positions. */
  let part = $state<"idea" | "example" | number>("idea");

  /** Where someone who left halfway carries on. */
  const resume = $derived(chapter?.positions.findIndex((one) => !chapter?.solved.includes(one.id)));

  function go(next: typeof part) {
    part = next;
    scrollTo(0, 0);
  }

  onMount(() => {
    void loading.load(async () => (chapter = await api.get<ChapterOut>(`/api/learn/${id}`)));
  });
</script>

{#if !chapter}
  <Page title={t("ui-learn")} back="/learn"><Problem attempt={loading} /></Page>
{:else if part === "idea"}
  <Page title={chapter.title} back="/learn">
    <div class="stack">
      <p class="idea"><Prose text={chapter.idea} /></p>
      <Button variant="primary" size="large" onclick={() => go("example")}>
        {t("ui-show-me")}
      </Button>
      {#if resume && resume > 0}
        <Button onclick={() => go(resume)}>
          {t("learn-carry-from-position", { number: resume + 1 })}
        </Button>
      {/if}
      <section class="panel">
        <h2>{t("learn-what-worth")}</h2>
        <p>{chapter.worth}</p>
        <h2>{t("learn-when-does-not")}</h2>
        <p><Prose text={chapter.unless} /></p>
      </section>
    </div>
  </Page>
{:else if part === "example"}
  <Example {chapter} onfinish={() => go(0)} />
{:else if part < chapter.positions.length}
  {const at = $derived(part)}
  {const { title, positions } = $derived(chapter)}
  {#key at}
    <Question
      puzzle={positions[at]}
      patient
      onward={at + 1 < positions.length ? t("learn-next-position") : t("learn-finish")}
      onnext={() => go(at + 1)}
    >
      {#snippet bar()}
        <Heading back="/learn" {title}>
          {t("learn-position-of", { number: at + 1, count: positions.length })}
        </Heading>
      {/snippet}
    </Question>
  {/key}
{:else}
  <Page title={chapter.title} back="/learn">
    <div class="stack">
      <section class="panel">
        <h2>✓ {t("learn-chapter-done-take")}</h2>
        <p class="idea"><Prose text={chapter.habit} /></p>
      </section>
      {#if chapter.following}
        <Button variant="primary" size="large" href="/learn/{chapter.following.theme}">
          {t("learn-next-chapter", { title: chapter.following.title })}
        </Button>
      {/if}
      <Button icon="bulb" href="/puzzles/{chapter.theme}">{t("learn-puzzles-idea")}</Button>
      <Button icon="cards" href="/">{t("learn-try-game")}</Button>
    </div>
  </Page>
{/if}

<style>
  .idea {
    font-size: var(--text-large);
  }
  h2 {
    margin-bottom: 0.2em;
    font-size: var(--text-large);
  }
  .panel p:last-child {
    margin: 0;
  }
</style>
