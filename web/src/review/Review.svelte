<!-- @component A finished hand with every card face up, its story and its grades. -->
<script lang="ts">
  import { onMount, tick } from "svelte";
  import { api } from "$lib/api";
  import { SEATS, type Seat } from "$lib/cards";
  import { route } from "$lib/router.svelte";
  import Button from "$lib/ui/Button.svelte";
  import Choice from "$lib/ui/Choice.svelte";
  import Page from "$lib/ui/Page.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import type { GradingOut, ReviewOut, WhatIfOut } from "$lib/wire";
  import { rich, t, yourName } from "$lib/words";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import Commentary from "./Commentary.svelte";
  import Decisions from "./Decisions.svelte";
  import Lesson from "./Lesson.svelte";
  import { choicesAt, firstMoment, hashOf, momentIn, momentOf, PASS, TRICK } from "./moments";
  import OpenTable from "./OpenTable.svelte";
  import OtherHands, { type HandAddress } from "./OtherHands.svelte";
  import { grading, type Source } from "./requests";
  import OtherLine from "./OtherLine.svelte";
  import ShareSheet from "./ShareSheet.svelte";
  import Stepper from "./Stepper.svelte";
  import Story from "./Story.svelte";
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
  /** Another choice played out, while it is on the table instead of the real hand. */
  let other = $state.raw<WhatIfOut & { from: number }>();
  let sharing = $state(false);
  let study = $state<Study>();

  const filing = $derived(review?.filing);
  const grades = $derived(report?.grades);
  const shown = $derived(review ? choicesAt(review, moment).map(({ decision }) => decision) : []);
  const graded = $derived(grades?.decisions.find(({ decision }) => shown.includes(decision)));
  /** The card that would have stopped a moon, while the trick that it belongs to is on show. */
  const stopper = $derived(
    shown.some((decision) => decision === grades?.story.last_chance)
      ? grades?.story.stopper
      : undefined,
  );
  const hands = $derived(
    filing?.hands.map(({ id, number }) => ({ number, href: `/review/${id}` })) ?? others,
  );
  const number = $derived(
    hands.length > 1 ? hands.find(({ href }) => href === route.path)?.number : filing?.number,
  );
  const tableAddress = $derived(
    filing?.table && (filing.kind === "real" ? "/real" : `/t/${filing.table}`),
  );

  async function load() {
    await loading.load(async () => {
      const laid = await api.post<ReviewOut>("/api/review", { source });
      if (source.kind === "own") laid.seats[laid.seat].name = yourName();
      review = laid;
      moment = momentIn(location.hash, laid);
      void grade();
    });
  }

  function grade() {
    return waiting.load(async () => {
      for await (const next of grading(source, leaving.signal)) {
        // A link to one decision goes there once the story above it has taken its room.
        if (!report && location.hash) void go(moment);
        report = next;
      }
    });
  }

  /** The address follows along, so that a reload, or Back from a replay, returns to this card. */
  async function go(next: number) {
    other = undefined;
    moment = next;
    try {
      history.replaceState(history.state, "", location.pathname + location.search + hashOf(next));
    } catch {
      // Safari limits how often the address may change, which a held key can exceed.
    }
    await tick();
    study?.reveal();
  }

  const show = (decision: number) => go(momentOf(decision));

  function watch({ text, line }: WhatIfOut, decision: number) {
    if (!review) return;
    line.seats[line.seat].name = review.seats[line.seat].name;
    moment = momentOf(decision);
    other = { text, line, from: moment };
    study?.reveal();
  }

  onMount(() => {
    void load();
    return () => leaving.abort();
  });
</script>

<Page
  title={number ? t("study-review-of-hand", { number }) : t("study-review")}
  wide={!loading.error}
>
  {#snippet actions()}
    {#if review}
      <Button variant="quiet" icon={filing ? "share" : "download"} onclick={() => (sharing = true)}>
        {filing ? t("ui-share") : t("ui-download")}
      </Button>
    {/if}
  {/snippet}

  {#if review}
    {const hand = $derived(review)}
    <Study bind:this={study}>
      {#snippet lead()}
        {#if source.kind === "shared"}
          {const { name } = $derived(hand.seats[hand.seat])}
          <p class="muted">
            {#if name === yourName()}{t("study-shared-unnamed")}{:else}<Rich
                text={rich("study-shared", { player: name })}
              />{/if}
          </p>
        {:else if onseat && !hand.partial}
          <Choice
            label={t("study-seat-to-grade")}
            options={SEATS.map((value) => ({ value, label: hand.seats[value].name }))}
            value={hand.seat}
            onchange={onseat}
          />
        {:else if tableAddress && filing?.kind === "friends"}
          <p class="muted">
            {t("study-friends-can-play")}
          </p>
        {/if}
        <Story
          review={hand}
          {report}
          attempt={waiting}
          onretry={grade}
          onshow={(trick, chance) => (chance === null ? go(trick * TRICK) : show(chance))}
        >
          {#if tableAddress}<Button size="small" href={tableAddress}>
              {t("study-back-game")}
            </Button>{/if}
          {#if filing?.has_par && source.kind === "own"}
            <Button size="small" href="/par/{source.id}">{t("ui-against-par")}</Button>
          {/if}
        </Story>
        {#if grades && grades.key !== null}
          {const key = $derived(grades.key)}
          <Lesson text={grades.lesson} onshow={() => show(key)} />
        {/if}
      {/snippet}
      {#snippet table()}
        {#if other}
          <OpenTable review={other.line} {moment} imagined />
        {:else if stopper}
          <OpenTable review={hand} {moment} marked={[stopper]} mark={t("mark-stopper")} />
        {:else}
          <OpenTable review={hand} {moment} marked={graded?.lost ? graded.best : []} />
        {/if}
      {/snippet}
      {#snippet controls()}
        <Stepper
          {moment}
          first={other?.from ?? firstMoment(hand)}
          last={hand.steps.length}
          onmove={(next) => (other ? (moment = next) : go(next))}
        />
      {/snippet}

      {#if other}
        {const from = $derived(other.from)}
        <OtherLine text={other.text} onleave={() => go(from)} />
      {:else}
        <Commentary {source} review={hand} {moment} {graded} {stopper} onwatch={watch} />
      {/if}
      {#if grades?.decisions.length}
        <Decisions {grades} aided={hand.aided} current={other ? undefined : graded} onpick={show} />
      {/if}
      {#if hands.length > 1}
        <OtherHands {hands} title={filing ? t("study-hands-game") : t("study-hands-file")} />
        {#if filing}<Button href="/game/{filing.game}" icon="scores">
            {t("ui-game-summary")}
          </Button>{/if}
      {/if}
      {#if source.kind === "shared"}
        <Button href="/" icon="cards">{t("study-play-hearts")}</Button>
      {:else}
        <Button href="/progress" icon="chart">{t("ui-your-progress")}</Button>
      {/if}
    </Study>
    <ShareSheet {review} id={source.kind === "own" ? source.id : undefined} bind:open={sharing} />
  {:else if loading.error}
    <section class="panel stack">
      <h2>{t("ui-hand-did-not")}</h2>
      <Problem attempt={loading} />
      <Button onclick={load}>{t("ui-try-again")}</Button>
      <Button variant="primary" href="/">{t("study-play-hearts")}</Button>
    </section>
  {/if}
</Page>

<style>
  p {
    margin: 0;
    font-size: var(--text-small);
  }
</style>
