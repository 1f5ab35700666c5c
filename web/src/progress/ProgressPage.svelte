<!-- @component How the player is doing, and every hand that they have finished. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import type { HistoryOut, ProgressOut } from "$lib/wire";
  import { rich, t } from "$lib/words";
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

<Page title={t("ui-your-progress")}>
  <div class="stack">
    {#if loading.error}
      <Problem attempt={loading} />
      <Button onclick={load}>{t("ui-try-again")}</Button>
    {/if}
    {#if progress?.hands || progress?.games}
      <Summary {progress} />
      <Learning />
      <div>
        <h2>{t("progress-your-games")}</h2>
        <small class="muted">
          {t("progress-each-hand-shows")}
        </small>
      </div>
      <History entries={pages.flatMap((page) => page.games)} />
      {#if next}<Button disabled={paging.busy} onclick={more}>
          {t("progress-show-earlier-games")}
        </Button>{/if}
      <Problem attempt={paging} />
    {:else if progress}
      <Learning />
      <section class="panel stack">
        <h2>{t("progress-no-hands-yet")}</h2>
        <p>
          {t("progress-finish-hand-coach")}
        </p>
        <Button variant="primary" href="/">{t("ui-play-a-hand")}</Button>
      </section>
    {/if}
    {#if progress}
      <Button icon="edit" href="/position">{t("ui-set-up-position")}</Button>
      <OpenFile />
      <small class="muted">
        <Rich text={rich("progress-settings-download-all")} href="/settings" />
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
