<!-- @component The end of a hand, or of the game. -->
<script lang="ts">
  import { moonInWords, remarksOn } from "$lib/remarks";
  import Button from "$lib/ui/Button.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import { counted, listed } from "$lib/words";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import { ME } from "./entries";
  import { nameOf, passWords } from "./keys";
  import type { TableModel } from "./model.svelte";
  import { saved } from "./outbox.svelte";
  import Scores from "./Scores.svelte";
  import { reached } from "./scoring";

  let { model }: { model: TableModel } = $props();

  const starting = new Attempt();
  const { table, rows, settled } = $derived(model);
  const { winners, names } = $derived(table);
  const last = $derived(table.sheet.length - 1);
  const row = $derived(rows[table.deal] ?? rows[rows.length - 1]);
  const summary = $derived(settled && winners.length && rows.find((each) => each.review)?.review);
  const headline = $derived.by(() => {
    const who = listed(winners.map((seat) => nameOf(seat, names)));
    if (winners.length > 1) return `${who} share the win`;
    if (winners.length) return winners[0] === ME ? "You win!" : `${who} wins`;
    if (row.thrown_in) return "The hand is thrown in";
    if (row.moon) return `${nameOf(row.moon, names)} shot the ${row.sun ? "sun" : "moon"}`;
    return row.scores ? `You scored ${counted(row.scores[ME], "point")}` : "The hand is over";
  });
  const remarks = $derived.by(() => {
    const { scores, totals } = row;
    if (!scores) return ["It will be scored when the connection is back. You can go on meanwhile."];
    const complete = rows.every((each) => each.scores);
    const playing_on =
      complete && !winners.length && row === rows[last] && reached(totals, table.rules);
    const later = table.sheet.slice(rows.length).some((each) => !each.blank);
    return [
      moonInWords({ ...row, scores }),
      ...remarksOn({ ...row, scores, playing_on }, row.rules, names),
      later && "What you entered after this hand begins the next game.",
    ].filter(Boolean);
  });

  /** A long game does not fit, and its latest rows matter most. */
  function showTotals(sheet: HTMLElement) {
    if (rows.length) sheet.scrollTop = sheet.scrollHeight;
  }

  function takeFocus(button: HTMLElement) {
    if (!model.sheet && !saved.typed) button.focus({ preventScroll: true });
  }
</script>

<section class="paper" aria-label="Result">
  <h2 role="status">
    {#if winners.length || row.moon}<Icon name={winners.length ? "crown" : "moon"} size={24} />{/if}
    {headline}
  </h2>
  {#if row.scores || model.outbox.trouble}
    {#each remarks as remark (remark)}<p class="muted">{remark}</p>{/each}
  {/if}
  {#if table.doubt}<p class="error">{table.doubt.text}</p>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="sheet" tabindex="0" {@attach showTotals}><Scores {model} /></div>
  {#if !winners.length && table.deal === last}
    <p>
      Next hand: <b>{passWords(table.next_direction)}</b>. The game ends at {table.rules.target}.
    </p>
  {/if}
  <Problem attempt={starting} />
  <div class="actions">
    {#if summary}
      <Button href="/game/{summary}">Game summary</Button>
    {:else if settled && row.review}
      <Button href="/review/{row.review}">Review this hand</Button>
    {/if}
    {#if winners.length}
      <Button variant="primary" onclick={() => starting.run(() => model.playAgain())}>
        Play again
      </Button>
    {:else if table.deal < last}
      <Button
        variant="primary"
        disabled={Boolean(model.outbox.trouble)}
        onclick={() => model.send({ type: "open", deal: last })}
      >
        Back to hand {last + 1}
      </Button>
    {:else}
      <Button variant="primary" onclick={() => model.send({ type: "next" })} {@attach takeFocus}>
        Next hand
      </Button>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    padding: min(var(--gutter), 3dvh) var(--gutter);
    border-radius: var(--radius);
    background: var(--surface);
  }
  h2,
  section :global(p) {
    margin: 0;
    text-align: center;
    text-wrap: balance;
  }
  .sheet {
    contain: size;
    flex: 1 0 9rem;
    overflow-y: auto;
  }
  .sheet :global(tfoot) {
    position: sticky;
    bottom: 0;
    background: var(--surface);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }
  .actions > :global(.button) {
    flex: 1 1 auto;
    padding-inline: 0.6em;
  }
</style>
