<!-- @component One practice position: the question, the answer given, and the coach's verdict. -->
<script lang="ts">
  import { api } from "$lib/api";
  import type { Card } from "$lib/cards";
  import { houseRulesInWords, STANDARD_RULES } from "$lib/house";
  import { settings } from "$lib/settings.svelte";
  import Table from "$lib/table/Table.svelte";
  import Button from "$lib/ui/Button.svelte";
  import type { AttemptOut, PracticePosition } from "$lib/wire";
  import { counted } from "$lib/words";
  import Memory from "../coach/Memory.svelte";
  import Cards from "../review/Cards.svelte";
  import GradeTag from "../review/GradeTag.svelte";
  import { hashOf, lastTrick, momentOf, TRICK } from "../review/moments";
  import Study from "../review/Study.svelte";
  import Verdict from "../review/Verdict.svelte";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";

  interface Props {
    position: PracticePosition;
    due: number;
    onnext: () => void;
  }
  let { position, due, onnext }: Props = $props();

  const PASS_SIZE = 3;

  const answering = new Attempt();
  let picked = $state<Card[]>([]);
  let answer = $state.raw<AttemptOut>();

  const { seat, seats, steps, legal, pass_to, rules } = $derived(position);
  const trick = $derived(steps.length % TRICK ? lastTrick(steps) : []);
  const open = $derived(!answer && !answering.busy);
  const facts = $derived([
    ...(pass_to ? [] : [position.hearts_broken ? "Hearts are broken." : "Hearts are not broken."]),
    ...houseRulesInWords(rules),
    ...(rules.target === STANDARD_RULES.target ? [] : [`The game is to ${rules.target}.`]),
  ]);

  function tap(card: Card) {
    if (!open) return;
    if (!legal.includes(card)) answering.error = position.refusal ?? "";
    else if (!pass_to) submit([card]);
    else if (picked.includes(card)) picked = picked.filter((other) => other !== card);
    else picked = [...picked, card].slice(-PASS_SIZE);
  }

  async function submit(cards: Card[]) {
    const { hand, decision } = position;
    picked = cards;
    const graded = await answering.run(async () => {
      answer = await api.post<AttemptOut>("/api/practice", { hand, decision, cards });
    });
    if (!graded && !pass_to) picked = [];
  }
</script>

<Study>
  {#snippet lead()}
    <section class="panel question">
      <h2>
        {#if pass_to}
          What do you pass to <bdi>{seats[pass_to].name}</bdi>?
        {:else}
          Trick {Math.floor(steps.length / TRICK) + 1}: what do you {trick.length
            ? "play"
            : "lead"}?
        {/if}
      </h2>
      <small class="muted">{counted(due, "position")} to go. {facts.join(" ")}</small>
    </section>
  {/snippet}
  {#snippet table()}
    <div class="table">
      <Table
        bottom={seat}
        players={{ ...seats, [seat]: { ...seats[seat], name: "You", face: settings.face } }}
        {trick}
        winning={trick.at(-1)?.winning}
        turn={[seat]}
        hand={{
          cards: position.cards,
          enabled: open ? legal : [],
          dimmed: position.cards.filter((card) => !legal.includes(card)),
          picked: pass_to || picked.length ? picked : undefined,
          outlined: position.received,
          suggested: answer && !answer.solved ? answer.graded.best : [],
          oncard: tap,
        }}
      >
        {#snippet prompt()}
          {#if answering.error}
            <small><Problem attempt={answering} /></small>
          {:else if answering.busy}
            <small role="status">The coach is thinking…</small>
          {:else if open && !pass_to}
            <small>You went wrong here once. Try again.</small>
          {/if}
          {#if pass_to && open}
            <Button
              variant="primary"
              aria-disabled={picked.length < PASS_SIZE}
              onclick={() => picked.length === PASS_SIZE && submit(picked)}
            >
              Pass {PASS_SIZE} cards
            </Button>
          {/if}
        {/snippet}
      </Table>
    </div>
  {/snippet}

  {#if answer}
    <section
      class="panel verdict"
      aria-label="Verdict"
      tabindex="-1"
      {@attach (panel) => {
        panel.focus({ preventScroll: true });
        panel.scrollIntoView({ block: "nearest" });
      }}
    >
      <header>
        <h2>{answer.solved ? "That's it" : "Not quite"}</h2>
        <GradeTag graded={answer.graded} />
      </header>
      <Verdict graded={answer.graded} />
      <p class="muted">In the game you chose <Cards cards={answer.before} /></p>
      <div>
        <Button variant="primary" onclick={onnext}>{due > 1 ? "Next position" : "Finish"}</Button>
        <Button href="/review/{position.hand}{hashOf(momentOf(position.decision))}">
          See the hand
        </Button>
      </div>
    </section>
  {/if}
  {#if !pass_to}
    <section class="panel">
      <h2>Cards still out</h2>
      <Memory memory={position.memory} />
    </section>
  {/if}
</Study>

<style>
  h2 {
    font-size: 1.1rem;
  }
  .table {
    display: grid;
    min-height: clamp(26rem, 100svh - 21rem, 34rem);
  }
  @media (min-width: 56rem) and (min-height: 31rem) {
    .table {
      min-height: clamp(24rem, 100svh - 6rem, 44rem);
    }
  }
  .question {
    padding-block: 0.6rem;
  }
  .question h2,
  .verdict :is(h2, p),
  small :global(p) {
    margin: 0;
  }
  .verdict {
    display: grid;
    gap: 0.5rem;
    scroll-margin: 0.75rem;
  }
  .verdict :is(header, div) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6rem;
  }
</style>
