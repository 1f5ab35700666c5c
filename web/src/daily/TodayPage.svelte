<!-- @component The four deals of today, or of the day `id`, and how the player did against par. -->
<script lang="ts">
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import Page from "$lib/ui/Page.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import type { DayDeal, DayOut } from "$lib/wire";
  import { rich, t } from "$lib/words";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import DayResult from "./DayResult.svelte";
  import { againstPar, dateOf, passName } from "./par";
  import { sitDown } from "./tables";

  let { id }: { id: string } = $props();

  const ARROWS = { left: "left", right: "right", across: "up", none: "cards" } as const;

  const loading = new Attempt();
  const starting = new Attempt();
  let day = $state.raw<DayOut>();

  const past = $derived(day?.seconds_left === null);
  const next = $derived(
    day?.deals.find(({ begun }) => begun) ?? day?.deals.find(({ result }) => !result),
  );

  function load() {
    const query = id ? `?day=${encodeURIComponent(id)}` : "";
    return loading.load(async () => (day = await api.get<DayOut>(`/api/today${query}`)));
  }

  function play({ direction }: DayDeal) {
    if (!starting.busy) void starting.run(() => sitDown(`/api/today/${day?.day}/${direction}`));
  }

  function wait(seconds: number): string {
    const minutes = Math.ceil(seconds / 60);
    return minutes < 90
      ? t("daily-new-in-minutes", { count: minutes })
      : t("daily-new-in-hours", { count: Math.round(minutes / 60) });
  }

  void load();
</script>

<svelte:document onvisibilitychange={() => document.hidden || load()} />

<Page
  title={day && past ? t("daily-deals-of", { date: dateOf(day.day) }) : t("ui-todays-deals")}
  back="/"
>
  <div class="stack">
    <p><Rich text={rich("daily-everybody-gets-same")} /></p>
    <Problem attempt={loading} />
    {#if day}
      <ol class="panel" aria-label={t("daily-deals")}>
        {#each day.deals as deal (deal.direction)}
          {const { result, direction } = $derived(deal)}
          <li>
            <Icon name={ARROWS[direction]} />
            <span>
              <b>{passName(direction)}</b>
              {#if result}
                <small class="muted">
                  {t("daily-you-par", { points: result.points, par: result.par })}
                </small>
              {/if}
            </span>
            {#if result}
              <Button href="/par/{result.hand}" class={{ good: result.points <= result.par }}>
                {againstPar(result.points - result.par)}
                <Icon name="forward" size={16} />
              </Button>
            {:else}
              {const verb = $derived(deal.begun ? t("ui-continue") : t("daily-play"))}
              <Button
                variant={deal === next ? "primary" : "secondary"}
                aria-label={t("labelled", { label: verb, text: passName(direction) })}
                onclick={() => play(deal)}
              >
                {verb}
              </Button>
            {/if}
          </li>
        {/each}
      </ol>
      <Problem attempt={starting} />
      {#if day.deals.some(({ result }) => result)}<DayResult {day} />{/if}
      {#if day.seconds_left !== null}
        <small class="muted">{dateOf(day.day)}. {wait(day.seconds_left)}</small>
      {/if}
      {#if day.earlier.length}
        <h2>{t("daily-the-week-before")}</h2>
        <ol class="panel">
          {#each day.earlier as line (line.day)}
            <li>
              <span>
                <a href="/today/{line.day}">{dateOf(line.day)}</a>
                <small class="muted">{t("daily-deal-count", { count: line.played })}</small>
              </span>
              {againstPar(line.over_par)}
            </li>
          {/each}
        </ol>
      {/if}
    {/if}
    {#if past || (id && loading.error)}<Button href="/today">{t("ui-todays-deals")}</Button>{/if}
  </div>
</Page>

<style>
  ol {
    margin: 0;
    padding-block: 0;
    list-style: none;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 10px;
    padding-block: 10px;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  span {
    flex: 1 1 6.5rem;
  }
  small {
    display: block;
  }
  li > :global(.button) {
    min-width: min(100%, 9.5rem);
    padding-inline: 0.5em;
  }
  li > :global(.button.good) {
    color: var(--good);
  }
</style>
