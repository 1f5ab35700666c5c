<!-- @component A finished try beside the expert's line, and beside those of a challenge's players. -->
<script lang="ts">
  import { api } from "$lib/api";
  import { STATIC } from "$lib/site";
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import type { ComparisonOut, Line } from "$lib/wire";
  import { signed, t } from "$lib/words";
  import { firstMoment } from "../review/moments";
  import OpenTable from "../review/OpenTable.svelte";
  import Stepper from "../review/Stepper.svelte";
  import Study from "../review/Study.svelte";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import Challenge from "./Challenge.svelte";
  import { whose } from "./lines";
  import { againstPar, dateOf } from "./par";
  import SideBySide from "./SideBySide.svelte";
  import { sitDown } from "./tables";

  let { hand, challenge }: { hand: string; challenge?: string } = $props();

  const loading = new Attempt();
  const starting = new Attempt();
  const path = $derived(`/api/par/${encodeURIComponent(hand)}`);
  let compared = $state.raw<ComparisonOut>();
  /** The line on the table, and the one that stands beside the player's. */
  let shown = $state.raw<Line>();
  let other = $state.raw<Line>();
  let moment = $state(0);
  let challenging = $state(false);
  let study = $state<Study>();

  void loading.load(async () => {
    const query = challenge ? `?challenge=${encodeURIComponent(challenge)}` : "";
    const answer = await api.get<ComparisonOut>(path + query);
    for (const line of answer.lines) line.review.seats[line.review.seat].name = whose(line);
    shown = other = answer.lines[1];
    moment = firstMoment(shown.review);
    compared = answer;
  });

  function show(line: Line, at = moment) {
    shown = line;
    moment = Math.max(at, firstMoment(line.review));
    if (line.by !== "you") other = line;
  }

  function remark({ by, helped, review }: Line): string {
    const moon =
      review.moon && (review.moon === review.seat ? t("daily-shot-moon") : t("daily-let-moon-by"));
    return [by === "expert" && t("daily-par"), moon, helped && t("daily-with-help")]
      .filter(Boolean)
      .join(", ");
  }
</script>

<Page title={t("ui-against-par")} wide={!loading.error}>
  {#snippet actions()}
    {#if compared && !STATIC}
      <Button variant="quiet" icon="share" onclick={() => (challenging = true)}>
        {t("daily-challenge")}
      </Button>
    {/if}
  {/snippet}

  {#if compared && shown && other}
    {const { lines, day, counts } = $derived(compared)}
    {const { review } = $derived(shown)}
    <Study bind:this={study}>
      {#snippet lead()}
        <section class="panel" aria-label={t("daily-results")}>
          <h2>{againstPar(lines[0].points - lines[1].points)}</h2>
          <p class="muted">
            {counts ? "" : t("daily-practice-only-first")}
            {t("daily-choose-line-step")}
          </p>
          <div class="lines">
            {#each lines as line (line)}
              <button aria-pressed={line === shown} onclick={() => show(line)}>
                <bdi>{whose(line)}</bdi>
                <b>{signed(line.points)}</b>
                <small class="muted">{remark(line)}</small>
              </button>
            {/each}
          </div>
        </section>
      {/snippet}
      {#snippet table()}<OpenTable {review} {moment} />{/snippet}
      {#snippet controls()}
        <Stepper
          {moment}
          first={firstMoment(review)}
          last={review.steps.length}
          onmove={(next) => ((moment = next), study?.reveal())}
        />
      {/snippet}

      <SideBySide
        pair={[lines[0], other]}
        {shown}
        {moment}
        onpick={(line, at) => (show(line, at), study?.reveal())}
      />
      <Button href="/review/{hand}" icon="chart">{t("ui-review-hand")}</Button>
      <Button
        icon="undo"
        onclick={() => starting.busy || starting.run(() => sitDown(`${path}/again`))}
      >
        {t("daily-try-again-coach")}
      </Button>
      <Problem attempt={starting} />
      <Button href={day ? `/today/${day}` : "/today"} icon="cards">
        {day ? t("daily-deals-of", { date: dateOf(day) }) : t("ui-todays-deals")}
      </Button>
    </Study>
    <Sheet bind:open={challenging} title={t("daily-send-this-hand")}>
      <div class="stack"><Challenge {hand} open={compared.challenged} /></div>
    </Sheet>
  {:else if loading.error}
    <section class="panel stack">
      <h2>{t("ui-hand-did-not")}</h2>
      <Problem attempt={loading} />
      <Button variant="primary" href="/today">{t("ui-todays-deals")}</Button>
    </section>
  {:else}
    <p class="muted" role="status">{t("daily-expert-playing-cards")}</p>
  {/if}
</Page>

<style>
  h2 {
    margin-bottom: 0.1rem;
  }
  p {
    margin-bottom: 0.5rem;
    font-size: var(--text-small);
  }
  .lines {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 5.5rem), 1fr));
    gap: 6px;
  }
  button {
    display: grid;
    align-content: start;
    padding: 6px 4px;
    border: 2px solid var(--line);
    border-radius: 12px;
    background: none;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  [aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--surface-2);
  }
  b {
    font: 600 var(--text-display) / 1.2 var(--font-display);
  }
</style>
