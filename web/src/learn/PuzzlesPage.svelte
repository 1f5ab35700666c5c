<!-- @component Puzzles one after another. `id` is a theme, "mine" for own mistakes, or empty. -->
<script lang="ts">
  import { api } from "$lib/api";
  import { route } from "$lib/router.svelte";
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
  import type { NextPuzzleOut, RatingOut } from "$lib/wire";
  import { signed, t } from "$lib/words";
  import { onMount } from "svelte";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import Heading from "./Heading.svelte";
  import Question from "./Question.svelte";
  import Themes from "./Themes.svelte";

  let { id }: { id: string } = $props();

  const theme = $derived(route.path === "/practice" ? "mine" : id);
  const loading = new Attempt();
  let page = $state.raw<NextPuzzleOut>();
  let after = $state.raw<RatingOut>();
  let choosing = $state(false);

  const title = $derived(
    theme === "mine"
      ? t("learn-your-mistakes")
      : (page?.themes.find((one) => one.theme === theme)?.title ?? t("ui-puzzles")),
  );

  async function load() {
    if (loading.busy) return;
    await loading.load(async () => {
      page = await api.get<NextPuzzleOut>(`/api/puzzles?theme=${theme}`);
      after = undefined;
    });
    scrollTo(0, 0);
  }

  onMount(() => void load());
</script>

{#if page?.puzzle && !loading.error}
  {const { due, rating: before } = $derived(page)}
  {const puzzle = $derived(page.puzzle)}
  {const rating = $derived(after ?? before)}
  {#key page}
    <Question
      {puzzle}
      onward={t("learn-next-puzzle")}
      onnext={load}
      onanswer={(answer) => (after = answer.rating ?? after)}
    >
      {#snippet bar()}
        <Heading back="/" {title}>
          {#if theme === "mine"}
            {t("learn-to-go", { count: due })}
          {:else}
            {t("learn-rating", { rating: rating.value })}{rating.settled ? "" : "?"}
            {#if after}
              <b>{after.value > before.value ? "+" : ""}{signed(after.value - before.value)}</b>
            {/if}
          {/if}
        </Heading>
        <Button variant="quiet" size="small" icon="book" onclick={() => (choosing = true)}>
          <span>
            {t("learn-themes")}{#if due && theme !== "mine"}<i
                role="img"
                aria-label={t("learn-your-mistakes-wait")}
              ></i>{/if}
          </span>
        </Button>
      {/snippet}
    </Question>
  {/key}
  <Themes {page} {rating} current={theme} bind:open={choosing} />
{:else}
  <Page {title} back="/">
    {#if loading.error}
      <Problem attempt={loading} />
      <Button onclick={load}>{t("ui-try-again")}</Button>
    {:else if page}
      <section class="panel stack">
        <h2>{t("learn-nothing-practise-just")}</h2>
        <p>
          {t("learn-each-mistake-from")}
        </p>
        <Button variant="primary" href="/puzzles">{t("learn-solve-other-puzzles")}</Button>
        <Button href="/">{t("ui-play-a-hand")}</Button>
      </section>
    {/if}
  </Page>
{/if}

<style>
  i {
    display: inline-block;
    margin-inline-start: 0.25em;
    width: 0.55em;
    height: 0.55em;
    border-radius: 50%;
    background: var(--coach-text);
  }
</style>
