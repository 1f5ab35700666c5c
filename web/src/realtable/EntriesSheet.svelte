<!-- @component Everything entered for this hand, the latest trick first. Any entry can be changed. -->
<script lang="ts">
  import { cardName, seatsFrom, sortCards, type Card } from "$lib/cards";
  import CardText from "$lib/cards/CardText.svelte";
  import Button from "$lib/ui/Button.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import type { Spot } from "$lib/wire";
  import type { TableModel } from "./model.svelte";
  import { exchanged, ME } from "./forecast";
  import { nameOf } from "./keys";

  let { model }: { model: TableModel } = $props();

  const { entries, tricks, leader, passTo, passFrom } = $derived(model.scene);
  const names = $derived(model.table.names);
  const wrong = $derived(model.problem?.spot);
  const lists = $derived(
    (
      [
        ["dealt", "Dealt to you"],
        ["passed", `Passed to ${names[passTo]}`],
        ["received", `Received from ${names[passFrom]}`],
      ] as const
    ).filter(([part]) => entries[part].length && (part === "dealt" || exchanged(entries))),
  );

  /** A card entered twice has two places. */
  function inOrder(cards: Card[]): { card: Card; place: number }[] {
    const order = sortCards(cards);
    return cards
      .map((card, place) => ({ card, place }))
      .sort((a, b) => order.indexOf(a.card) - order.indexOf(b.card));
  }

  function restorePass() {
    model.send({ type: "skip-pass", skipped: false });
    model.sheet = null;
  }
</script>

{#snippet entry(card: Card | null, spot: Spot, where: string)}
  {const marked = $derived(wrong?.part === spot.part && wrong.place === spot.place)}
  <button
    type="button"
    class={["entry", { marked }]}
    aria-label="{card ? cardName(card) : 'Unseen card'}, {where}{marked ? ', does not fit' : ''}"
    onclick={() => model.fix({ action: "change", spot, card: null })}
  >
    {#if card}<CardText {card} />{:else}?{/if}
    {#if marked}<Icon name="warning" size={16} />{/if}
  </button>
{/snippet}

<Sheet title="Correct an entry" onclose={() => (model.sheet = null)}>
  <div class="stack">
    <p class="muted">
      {entries.dealt.length ? "Tap whatever is wrong." : "No card has been entered for this hand."}
    </p>
    {#if tricks.length}
      <table>
        <thead>
          <tr>
            <th scope="col">Trick</th>
            {#each seatsFrom(ME) as seat (seat)}
              <th scope="col"><bdi>{nameOf(seat, names)}</bdi></th>
            {/each}
            <th scope="col">Taken by</th>
          </tr>
        </thead>
        <tbody>
          {#each [...tricks.entries()].reverse() as [trick, { plays, ahead }] (trick)}
            <tr>
              <th scope="row">{trick + 1}</th>
              {#each seatsFrom(ME) as seat (seat)}
                {const turn = $derived(plays.findIndex((play) => play.seat === seat))}
                <td class={{ led: turn === 0 }}>
                  {#if turn >= 0}
                    {const spot = $derived({ part: "plays", place: 4 * trick + turn } as const)}
                    {@render entry(plays[turn].card, spot, `trick ${trick + 1}`)}
                  {/if}
                </td>
              {/each}
              <td>
                {#if plays.length === 4}
                  {const spot = $derived({ part: "plays", place: 4 * trick } as const)}
                  <button
                    type="button"
                    class="taker"
                    aria-label="{nameOf(ahead, names)} took trick {trick + 1}"
                    onclick={() => model.fix({ action: "taker", spot, card: null })}
                  >
                    <bdi>{nameOf(ahead, names)}</bdi>
                  </button>
                {/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    {#if leader}
      <Button onclick={() => model.fix({ action: "leader", spot: null, card: null })}>
        <span>First lead: <bdi>{nameOf(leader, names)}</bdi></span>
      </Button>
    {/if}
    {#each lists as [part, title] (part)}
      <section>
        <h3>{title}</h3>
        <div class="cards">
          {#each inOrder(entries[part]) as { card, place } (place)}
            {@render entry(card, { part, place }, part)}
          {/each}
        </div>
      </section>
    {/each}
    {#if entries.pass_skipped && entries.direction !== "none"}
      <Button onclick={restorePass}>Enter the pass after all</Button>
    {/if}
  </div>
  {#snippet footer()}
    <Button onclick={() => (model.sheet = "typing")}>
      {entries.scores ? "Change the typed scores" : "Lost track? Type the scores"}
    </Button>
  {/snippet}
</Sheet>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    text-align: center;
  }
  th,
  .taker {
    overflow: hidden;
    font-size: 0.8rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  th:first-child {
    width: 2.4rem;
  }
  th:last-child {
    width: 4.2rem;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  td {
    position: relative;
    padding: 0;
  }
  .led::after {
    position: absolute;
    inset: auto 0 1px;
    color: var(--muted);
    font-size: 0.68rem;
    line-height: 1;
    content: "led";
    pointer-events: none;
  }
  button {
    width: 100%;
    height: 50px;
    padding: 0;
    border: 0;
    border-radius: 8px;
    background: none;
  }
  .entry {
    font-size: 1.1rem;
    font-weight: 700;
    white-space: nowrap;
  }
  .marked {
    box-shadow: inset 0 0 0 2px var(--danger);
    color: var(--danger);
  }
  .taker {
    color: var(--accent);
    text-decoration: underline;
  }
  h3 {
    margin: 0;
    font-size: 1rem;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(46px, 1fr));
  }
</style>
