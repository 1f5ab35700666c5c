<!-- @component The pass or the trick on the table: the player's own choice first, then the rest. -->
<script lang="ts">
  import { seatsFrom, type Card } from "$lib/cards";
  import Rich from "$lib/ui/Rich.svelte";
  import type { GradedOut, ReviewOut, WhatIfOut } from "$lib/wire";
  import { listed, rich, signed, t } from "$lib/words";
  import { choicesAt, personAt, TRICK } from "./moments";
  import OwnChoice from "./OwnChoice.svelte";
  import type { Source } from "./requests";
  import Told from "./Told.svelte";
  import Why from "./Why.svelte";

  interface Props {
    source: Source;
    review: ReviewOut;
    moment: number;
    /** The grade of the player's choice in this pass or trick. */
    graded?: GradedOut;
    /** The card that would have stopped a moon, if this trick was the last chance. */
    stopper?: Card | null;
    onwatch: (answer: WhatIfOut, decision: number) => void;
  }
  let { source, review, moment, graded, stopper, onwatch }: Props = $props();

  const { seats, steps } = $derived(review);
  const choices = $derived(choicesAt(review, moment));
  const own = $derived(choices.find(({ seat }) => seat === review.seat));
  const outcome = $derived.by(() => {
    if (moment <= 0 || moment % TRICK) return undefined;
    const { winning, points } = steps[moment - 1];
    return { winning, taken: points[winning] - steps[moment - 2].points[winning] };
  });
  const scores = $derived(
    seatsFrom(review.seat).map((seat) => `${seats[seat].name} ${signed(seats[seat].score)}`),
  );
</script>

<section class="panel" aria-label={t("study-commentary")} aria-live="polite">
  {#if own}
    {#key own.decision}<OwnChoice
        {source}
        {review}
        choice={own}
        {graded}
        {stopper}
        {onwatch}
      />{/key}
  {/if}
  {#each choices.filter((choice) => choice !== own) as choice (choice.seat + choice.decision)}
    <div class="row">
      <span><Told {review} {choice} /></span>
      {#if seats[choice.seat].askable}
        <Why {source} {choice} name={seats[choice.seat].name} />
      {/if}
    </div>
  {/each}
  {#if outcome}
    <p class="row muted">
      <span>
        <Rich
          text={rich("study-took", {
            player: personAt(review, outcome.winning),
            points: outcome.taken,
          })}
        />
      </span>
    </p>
  {:else if !moment}
    <p>
      {#if seats[review.seat].received.length}
        {t("study-passes-changed-hands")}
      {:else if review.direction === "none"}
        {t("study-nobody-passes-hand")}
      {:else}
        {t("study-hands-pass-was")}
      {/if}
      {#if steps.length}<Rich
          text={rich("study-will-lead", { player: personAt(review, steps[0].seat) })}
        />{/if}
    </p>
  {/if}
  {#if moment === steps.length}
    <p>
      <b>{moment < 13 * TRICK ? t("study-no-more-cards") : t("study-hand-over")}</b>
      {t("study-scores", { scores: listed(scores) })}
    </p>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.45rem;
    min-height: 9rem;
    padding-block: 0.75rem;
    line-height: 1.35;
  }
  section :global(p) {
    margin: 0;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.5rem;
  }
  .row:not(:first-child) {
    padding-top: 0.45rem;
    border-top: 1px solid var(--line);
  }
  span {
    flex: 1 1 8rem;
  }
</style>
