<!-- @component How the player is doing, and every hand that they have finished. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
  import type { HistoryOut, ProgressOut } from "$lib/wire";
  import OpenFile from "../review/OpenFile.svelte";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import History from "./History.svelte";
  import Learning from "./Learning.svelte";
  import Summary from "./Summary.svelte";

  const FIRST_PAUSE_MS = 2000;
  const LONGEST_PAUSE_MS = 60_000;

  const loading = new Attempt();
  const paging = new Attempt();
  let progress = $state.raw<ProgressOut>();
  let pages = $state.raw<HistoryOut[]>([]);
  let pause = FIRST_PAUSE_MS;

  const next = $derived(pages.at(-1)?.next);

  function load() {
    return loading.load(async () => {
      const [fresh, first] = await Promise.all([
        api.get<ProgressOut>("/api/progress"),
        api.get<HistoryOut>("/api/history"),
      ]);
      const stuck = fresh.ungraded === progress?.ungraded;
      pause = stuck ? Math.min(pause * 1.5, LONGEST_PAUSE_MS) : FIRST_PAUSE_MS;
      progress = fresh;
      pages = [first, ...pages.slice(1)];
    });
  }

  function more() {
    void paging.run(async () => {
      pages = [...pages, await api.get<HistoryOut>(`/api/history?skip=${next}`)];
    });
  }

  onMount(() => void load());

  // The page fills in as hands are graded, and asks less often of a server too busy to grade.
  $effect(() => {
    if (!progress?.ungraded) return;
    const timer = setTimeout(load, pause);
    return () => clearTimeout(timer);
  });
</script>

<Page title="Your progress">
  <div class="stack">
    {#if loading.error}
      <Problem attempt={loading} />
      <Button onclick={load}>Try again</Button>
    {/if}
    {#if progress?.hands || progress?.games}
      <Summary {progress} />
      <Learning />
      <div>
        <h2>Your games</h2>
        <small class="muted">
          Each hand shows your score, and what mistakes lost. Choose one to review it.
        </small>
      </div>
      <History entries={pages.flatMap((page) => page.games)} />
      {#if next}<Button disabled={paging.busy} onclick={more}>Show earlier games</Button>{/if}
      <Problem attempt={paging} />
    {:else if progress}
      <Learning />
      <section class="panel stack">
        <h2>No hands yet</h2>
        <p>
          Finish a hand and the coach grades your choices. This page then shows how you are
          improving, and turns your own mistakes into practice.
        </p>
        <Button variant="primary" href="/">Play a hand</Button>
      </section>
    {/if}
    {#if progress}
      <Button icon="edit" href="/position">Set up a position</Button>
      <OpenFile />
      <small class="muted">
        <a href="/settings">Settings</a> has a download of all your data, and a way to delete it.
      </small>
    {/if}
  </div>
</Page>

<style>
  small {
    display: block;
  }
  h2:has(+ small) {
    margin: 0.5rem 0 0.1rem;
  }
</style>
