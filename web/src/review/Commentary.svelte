<!-- @component What happened at one moment of a review, with its grade or a way to ask why. -->
<script lang="ts">
  import { api } from "$lib/api";
  import { seatsFrom, type Seat } from "$lib/cards";
  import { navigate } from "$lib/router.svelte";
  import Button from "$lib/ui/Button.svelte";
  import type { GradedOut, ReviewOut, RoomLink } from "$lib/wire";
  import { counted } from "$lib/words";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import Cards from "./Cards.svelte";
  import GradeTag from "./GradeTag.svelte";
  import { decisionAt, PASS, TRICK } from "./moments";
  import type { Source } from "./requests";
  import Verdict from "./Verdict.svelte";
  import Why from "./Why.svelte";

  interface Props {
    source: Source;
    review: ReviewOut;
    moment: number;
    graded?: GradedOut;
  }
  let { source, review, moment, graded }: Props = $props();

  const replaying = new Attempt();
  const decision = $derived(decisionAt(moment));
  const step = $derived(moment > 0 ? review.steps[moment - 1] : undefined);
  const covered = $derived(decision !== undefined && review.covered.includes(decision));
  const own = $derived(review.seats[review.seat]);
  const taken = $derived.by(() => {
    if (!step || moment % TRICK) return undefined;
    return step.points[step.winning] - (review.steps[moment - 2]?.points[step.winning] ?? 0);
  });

  const nameOf = (seat: Seat) => review.seats[seat].name;
  /** A friend's play is not judged for others to read, but a file names no computers. */
  const askable = (seat: Seat) =>
    !review.partial && (review.seats[seat].computer || source.kind === "file");

  function replay() {
    void replaying.run(async () => {
      const room = await api.post<RoomLink>("/api/review/replay", { source, decision });
      navigate(`/t/${room.id}`);
    });
  }
</script>

{#snippet judgement()}
  {#if graded}
    <Verdict {graded} />
  {:else if covered}
    <p class="muted">Someone else was playing this seat, so this is not graded.</p>
  {/if}
  {#if !review.partial}
    <div>
      <Button size="small" icon="undo" disabled={replaying.busy} onclick={replay}>
        Replay from here
      </Button>
    </div>
    <Problem attempt={replaying} />
  {/if}
{/snippet}

{#if moment === PASS}
  <div class="line">
    <Cards cards={own.passed} />
    <b>passed to <bdi>{nameOf(own.pass_to)}</bdi></b>
    {#if graded}<GradeTag {graded} />{/if}
  </div>
  {@render judgement()}
  {#each seatsFrom(review.seat).slice(1) as seat (seat)}
    {const { passed, pass_to } = $derived(review.seats[seat])}
    {#if passed.length}
      <div class="line rival">
        <Cards cards={passed} />
        <span><bdi>{nameOf(seat)}</bdi> to <bdi>{nameOf(pass_to)}</bdi></span>
        {#if askable(seat)}<Why {source} {seat} decision={PASS} label="Why?" />{/if}
      </div>
    {/if}
  {/each}
{:else if step && decision !== undefined}
  <div class="line">
    {#if step.card}<Cards cards={[step.card]} />{:else}<b>An unseen card</b>{/if}
    <b>{decision % TRICK ? "played" : "led"} by <bdi>{nameOf(step.seat)}</bdi></b>
    {#if graded}<GradeTag {graded} />{/if}
  </div>
  {#if taken !== undefined}
    <p class="muted">
      The trick goes to <bdi>{nameOf(step.winning)}</bdi>,
      {taken ? `with ${counted(taken, "point")}` : "with no points"}.
    </p>
  {/if}
  {#if step.seat === review.seat}
    {@render judgement()}
  {:else if askable(step.seat)}
    <div><Why {source} seat={step.seat} {decision} label="Why this card?" /></div>
  {/if}
{:else}
  <p>
    {#if own.received.length}
      The passes have changed hands, and the cards received are outlined.
    {:else if review.direction === "none"}
      Nobody passes in this hand.
    {:else}
      This hand's pass was not entered.
    {/if}
    {#if review.steps.length}
      The first lead falls to <bdi>{nameOf(review.steps[0].seat)}</bdi>.
    {:else}
      No cards were entered, only the scores.
    {/if}
  </p>
  {#if review.partial}<p class="muted">Other hands show only the cards that were seen.</p>{/if}
{/if}

<style>
  p {
    margin: 0;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.5rem;
  }
  .line > b:last-of-type,
  .rival > span {
    font-weight: 600;
  }
  .rival {
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }
  .rival > span {
    flex: 1;
    font-weight: 400;
  }
</style>
