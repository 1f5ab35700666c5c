<!-- @component A player's totals, the points that they lose to mistakes, and their habits. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import type { ProgressOut } from "$lib/wire";
  import { rich, t, tenths } from "$lib/words";
  import Prose from "../coach/Prose.svelte";
  import Chart from "../review/Chart.svelte";
  import { day, time } from "./dates";
  import Skill from "./Skill.svelte";

  let { progress }: { progress: ProgressOut } = $props();

  const { losses, habits } = $derived(progress);
  const figures = $derived({
    [t("progress-games")]: progress.games,
    [t("progress-wins")]: progress.wins,
    [t("progress-hands")]: progress.hands,
    [t("progress-points-a-hand")]:
      progress.points_per_hand === null ? "–" : tenths(progress.points_per_hand),
  });
  const label = $derived(day(losses[0]?.at ?? 0) === day(losses.at(-1)?.at ?? 0) ? time : day);
  /** The average over as many hands again, just before those of `lost_per_hand`. */
  const earlier = $derived(
    losses.length >= 2 * progress.averaged_over && losses.length
      ? losses[losses.length - 1 - progress.averaged_over].average
      : undefined,
  );
  const points = $derived(
    losses.map(({ at, lost, average }, index) => ({
      value: average,
      sample: lost,
      tick: index === 0 || index === losses.length - 1 ? label(at) : undefined,
    })),
  );
</script>

<section class="panel" aria-label={t("ui-totals")}>
  <dl>
    {#each Object.entries(figures) as [name, value] (name)}
      <div>
        <dt class="muted">{name}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
  {#if progress.taken_back}
    <small class="muted">
      {t("progress-averages-leave-out", { count: progress.taken_back })}
    </small>
  {/if}
</section>

<Skill skill={progress.skill} />

<section class="panel">
  <h2>{t("progress-points-lost-mistakes")}</h2>
  {#if progress.lost_per_hand !== null}
    <p>
      {#if losses.length > 1}<Rich
          text={rich("progress-lost-a-hand", {
            tenths: progress.lost_per_hand,
            count: progress.averaged_over,
          })}
        />{:else}<Rich
          text={rich("progress-lost-in-one", { tenths: progress.lost_per_hand })}
        />{/if}
      {#if earlier !== undefined}{t("progress-over-before-was", {
          count: progress.averaged_over,
          tenths: earlier,
        })}{/if}
      {t("progress-bad-cards-do")}
    </p>
  {/if}
  {#if losses.length > 1}
    <Chart
      {points}
      label={t("progress-over-hands-running", {
        count: losses.length,
        first: tenths(points[0].value),
        last: tenths(points[points.length - 1].value),
      })}
    />
    <small class="muted">{t("progress-each-dot-hand")}</small>
  {:else}
    <small class="muted">{t("progress-chart-starts-when")}</small>
  {/if}
  {#if progress.ungraded}
    <small class="muted" role="status">
      {t("progress-still-grading", { count: progress.ungraded })}
    </small>
  {/if}
</section>

{#if habits.length || progress.to_practise}
  <section class="panel">
    <h2>
      {habits.length ? t("progress-your-commonest-mistake") : t("progress-your-earlier-mistakes")}
    </h2>
    {#each habits as { theme, label, tip, count, lost }, index (theme)}
      <div class={["habit", { first: !index }]}>
        <a href="/learn/{theme}">{label}</a>
        <small class="muted">{t("progress-habit", { count, points: Math.round(lost) })}</small>
        {#if !index}<p><Prose text={tip} /></p>{/if}
      </div>
    {/each}
    {#if progress.to_practise}
      <Button variant="primary" icon="cards" href="/practice" wide>
        {t("progress-practise", { count: progress.to_practise })}
      </Button>
    {:else}
      <small class="muted">{t("progress-practised-every-position")}</small>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  h2,
  p,
  dl {
    margin: 0;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: 0.5rem;
    text-align: center;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
  }
  dt {
    font-size: 0.875rem;
  }
  dd {
    margin: 0;
    font: 600 1.9rem/1.2 var(--font-display);
  }
  .habit {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.1rem 0.75rem;
  }
  .habit:not(.first) {
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }
  .first a {
    font-weight: 600;
  }
  .habit p {
    width: 100%;
  }
</style>
