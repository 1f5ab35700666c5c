<!-- @component A finished hand with every card face up, its grades and its lesson. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { api } from "$lib/api";
  import { SEATS, type Seat } from "$lib/cards";
  import Table from "$lib/table/Table.svelte";
  import Button from "$lib/ui/Button.svelte";
  import Choice from "$lib/ui/Choice.svelte";
  import Page from "$lib/ui/Page.svelte";
  import type { GradingOut, ReviewOut } from "$lib/wire";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import Commentary from "./Commentary.svelte";
  import Decisions from "./Decisions.svelte";
  import Lesson from "./Lesson.svelte";
  import { decisionAt, firstMoment, momentOf, PASS, tableAt } from "./moments";
  import OtherHands, { type HandAddress } from "./OtherHands.svelte";
  import { grading, type Source } from "./requests";
  import ShareSheet from "./ShareSheet.svelte";
  import Stepper from "./Stepper.svelte";
  import Study from "./Study.svelte";

  interface Props {
    source: Source;
    /** The game's hands, when they do not come from the player's history. */
    others?: readonly HandAddress[];
    /** Offers a choice of the seat to grade. */
    onseat?: (seat: Seat) => void;
  }
  let { source, others = [], onseat }: Props = $props();

  const loading = new Attempt();
  const waiting = new Attempt();
  const leaving = new AbortController();
  let review = $state.raw<ReviewOut>();
  let report = $state.raw<GradingOut>();
  let moment = $state(PASS);
  let sharing = $state(false);
  let study = $state<Study>();

  const decisions = $derived(report?.grades?.decisions ?? []);
  const graded = $derived(decisions.find(({ decision }) => decision === decisionAt(moment)));
  const hands = $derived(
    review?.filing?.hands.map(({ id, number }) => ({ number, href: `/review/${id}` })) ?? others,
  );

  async function load() {
    const loaded = await loading.run(async () => {
      review = await api.post<ReviewOut>("/api/review", { source });
      moment = firstMoment(review);
    });
    if (loaded) await grade();
  }

  function grade() {
    return waiting.run(async () => {
      for await (const next of grading(source, leaving.signal)) report = next;
    });
  }

  function show(decision: number) {
    moment = momentOf(decision);
    study?.reveal();
  }

  onMount(() => {
    void load();
    return () => leaving.abort();
  });
</script>

<Page title={review?.filing ? `Review of hand ${review.filing.number}` : "Review"} wide>
  {#snippet actions()}
    {#if review}
      <Button
        variant="quiet"
        icon={review.filing ? "share" : "download"}
        onclick={() => (sharing = true)}
      >
        {review.filing ? "Share" : "Download"}
      </Button>
    {/if}
  {/snippet}

  {#if review}
    {const hand = $derived(review)}
    <Study bind:this={study}>
      {#snippet lead()}
        {#if source.kind === "shared"}
          <p class="muted">A shared hand, seen from the chair of the player who shared it.</p>
        {:else if onseat && !hand.partial}
          <Choice
            label="Seat to grade"
            options={SEATS.map((value) => ({ value, label: hand.seats[value].name }))}
            value={hand.seat}
            onchange={onseat}
          />
        {/if}
        <Lesson review={hand} {report} attempt={waiting} onretry={grade} onpick={show} />
      {/snippet}
      {#snippet table()}
        <Table
          {...tableAt(hand, moment, graded)}
          ontrick={({ seat }) =>
            (moment =
              hand.steps.findLastIndex((step, at) => at < moment && step.seat === seat) + 1)}
        />
      {/snippet}
      {#snippet controls()}
        <Stepper bind:moment first={firstMoment(hand)} last={hand.steps.length} />
      {/snippet}

      <section class="panel commentary" aria-label="Commentary" aria-live="polite">
        {#key moment}<Commentary {source} review={hand} {moment} {graded} />{/key}
      </section>
      {#if decisions.length}<Decisions {decisions} current={graded} onpick={show} />{/if}
      {#if hands.length > 1}<OtherHands {hands} />{/if}
      {#if source.kind === "shared"}
        <Button href="/" icon="cards">Play Hearts</Button>
      {:else}
        <Button href="/progress" icon="chart">Your progress</Button>
      {/if}
    </Study>
    <ShareSheet {review} id={source.kind === "own" ? source.id : undefined} bind:open={sharing} />
  {:else if loading.error}
    <Problem attempt={loading} />
    <Button onclick={load}>Try again</Button>
    <Button href="/">Home</Button>
  {/if}
</Page>

<style>
  .commentary {
    display: grid;
    align-content: start;
    gap: 0.5rem;
    min-height: 9rem;
    padding-block: 0.75rem;
    font-size: 0.95rem;
    line-height: 1.35;
  }
  p {
    margin: 0;
    font-size: 0.875rem;
  }
</style>
