<!-- @component A player's totals, the points that they lose to mistakes, and their habits. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import type { ProgressOut } from "$lib/wire";
  import { counted } from "$lib/words";
  import Prose from "../coach/Prose.svelte";
  import Chart from "../review/Chart.svelte";
  import { tenths } from "../review/figures";
  import { day, time } from "./dates";
  import Skill from "./Skill.svelte";

  let { progress }: { progress: ProgressOut } = $props();

  const { losses, habits } = $derived(progress);
  const figures = $derived({
    Games: progress.games,
    Wins: progress.wins,
    Hands: progress.hands,
    "Points a hand": progress.points_per_hand === null ? "–" : tenths(progress.points_per_hand),
  });
  const dated = $derived(day(losses[0]?.at ?? 0) === day(losses.at(-1)?.at ?? 0) ? time : day);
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
      tick: index === 0 || index === losses.length - 1 ? dated(at) : undefined,
    })),
  );
</script>

<section class="panel" aria-label="Totals">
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
      The averages leave out {counted(progress.taken_back, "hand")} replayed or with a move taken back.
    </small>
  {/if}
</section>

<Skill skill={progress.skill} />

<section class="panel">
  <h2>Points lost to mistakes</h2>
  {#if progress.lost_per_hand !== null}
    <p>
      <b>{tenths(progress.lost_per_hand)}</b>
      {losses.length > 1
        ? `a hand, over your last ${progress.averaged_over}.`
        : "in the one hand counted so far."}
      {#if earlier !== undefined}Over the {progress.averaged_over} before, it was {tenths(
          earlier,
        )}.{/if}
      Bad cards do not count here, and nor do choices made with help.
    </p>
  {/if}
  {#if losses.length > 1}
    <Chart
      {points}
      label="Over {losses.length} hands, the running average went from {tenths(
        points[0].value,
      )} to {tenths(points[points.length - 1].value)}."
    />
    <small class="muted">Each dot is a hand, and the line is the running average.</small>
  {:else}
    <small class="muted">The chart starts when a second hand counts.</small>
  {/if}
  {#if progress.ungraded}
    <small class="muted" role="status">
      The coach is still grading {counted(progress.ungraded, "hand")}.
    </small>
  {/if}
</section>

{#if habits.length || progress.to_practise}
  <section class="panel">
    <h2>{habits.length ? "Your commonest mistake" : "Your earlier mistakes"}</h2>
    {#each habits as { label, tip, count, lost }, index (label)}
      <div class={["habit", { first: !index }]}>
        <b>{label}</b>
        <small class="muted">{counted(count, "time")} · {counted(Math.round(lost), "point")}</small>
        {#if !index}<p><Prose text={tip} /></p>{/if}
      </div>
    {/each}
    {#if progress.to_practise}
      <Button variant="primary" icon="cards" href="/practice" wide>
        Practise {counted(progress.to_practise, "position")}
      </Button>
    {:else}
      <small class="muted">You have practised every position that is due.</small>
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
  .habit:not(.first) b {
    font-weight: 400;
  }
  .habit p {
    width: 100%;
  }
</style>
