<!-- @component The end of a hand, or of the game. -->
<script lang="ts">
  import { messageOf } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import { counted, listed } from "$lib/words";
  import type { TableModel } from "./model.svelte";
  import { ME } from "./forecast";
  import { nameOf, passWords } from "./keys";
  import Scores from "./Scores.svelte";

  let { model }: { model: TableModel } = $props();

  const { table, settled } = $derived(model);
  const row = $derived(settled ? table.sheet[table.deal] : null);
  const last = $derived(table.sheet.length - 1);
  const winners = $derived(settled ? table.winners : []);
  const headline = $derived.by(() => {
    const names = listed(winners.map((seat) => nameOf(seat, table.names)));
    if (winners.length > 1) return `${names} share the win`;
    if (winners.length) return winners[0] === ME ? "You win!" : `${names} wins`;
    if (row?.moon) return `${nameOf(row.moon, table.names)} shot the moon`;
    return row?.scores ? `You scored ${counted(row.scores[ME], "point")}` : "The hand is over";
  });

  /** A long game does not fit, and its latest rows matter most. */
  function showTotals(sheet: HTMLElement) {
    if (settled) sheet.scrollTop = sheet.scrollHeight;
  }

  function takeFocus(button: HTMLElement) {
    if (!model.sheet && !model.typed) button.focus({ preventScroll: true });
  }

  function playAgain() {
    model.outbox.newGame().catch((error) => (model.remark = { text: messageOf(error) }));
  }
</script>

<section class="paper" aria-label="Result">
  <h2 role="status">
    {#if winners.length || row?.moon}<Icon
        name={winners.length ? "crown" : "moon"}
        size={24}
      />{/if}
    {headline}
  </h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="sheet" tabindex="0" {@attach showTotals}>
    {#if model.outbox.trouble && !settled}
      <p class="muted">It will be scored when the connection is back. You can go on meanwhile.</p>
    {:else if table.doubt}
      <p class="error">{table.doubt.text}</p>
    {/if}
    <Scores {table} />
  </div>
  {#if settled && !winners.length && table.deal === last}
    <p class="next">
      Next hand: <b>{passWords(table.next_direction)}</b>. The game ends at {table.rules.target}.
    </p>
  {/if}
  <div class="actions">
    {#if row?.review}<Button href="/review/{row.review}">Review this hand</Button>{/if}
    {#if winners.length}
      <Button variant="primary" onclick={playAgain}>Play again</Button>
    {:else if table.deal < last && model.scene.deal === table.deal}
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
    gap: 0.6rem;
    height: 100%;
    padding: 1rem;
    border-radius: var(--radius);
    background: var(--surface);
  }
  h2 {
    margin: 0;
    font-size: 1.5rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .sheet {
    flex: 1 1 0;
    overflow-y: auto;
  }
  .next {
    margin: 0;
    text-align: center;
  }
  .actions {
    display: flex;
    gap: 0.6rem;
  }
  .actions > :global(*) {
    flex: 1 1 auto;
  }
</style>
