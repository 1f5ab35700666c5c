<!-- @component Everything entered for this hand, the latest trick first. Any entry can be changed. -->
<script lang="ts">
  import { cardName, sortCards, type Card } from "$lib/cards";
  import CardText from "$lib/cards/CardText.svelte";
  import Button from "$lib/ui/Button.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import type { Spot } from "$lib/wire";
  import { rich, t, whether } from "$lib/words";
  import type { TableModel } from "./model.svelte";
  import { exchanged } from "./entries";
  import { nameOf, personOf } from "./keys";
  import type { Tap } from "./outbox.svelte";

  let { model }: { model: TableModel } = $props();

  const { entries, tricks, leader, passTo, passFrom } = $derived(model.scene);
  const names = $derived(model.table.names);
  const wrong = $derived(model.table.problem?.spot);
  const lists = $derived(
    (
      [
        ["dealt", t("real-dealt-to-you")],
        ["passed", t("real-passed-to", { player: names[passTo] })],
        ["received", t("real-received-from", { player: names[passFrom] })],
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

  function send(tap: Tap) {
    model.send(tap);
    model.sheet = null;
  }
</script>

{#snippet entry(card: Card | null, spot: Spot, who?: string)}
  {const marked = $derived(wrong?.part === spot.part && wrong.place === spot.place)}
  <button
    type="button"
    class={["entry", { marked }]}
    aria-label={t("real-entry", {
      name: card ? cardName(card) : t("real-unseen-card"),
      part: spot.part,
      trick: Math.floor(spot.place / 4) + 1,
      wrong: whether(marked),
    })}
    onclick={() => model.fix({ action: "change", spot, card: null })}
  >
    <span>
      {#if card}<CardText {card} />{:else}?{/if}
      {#if marked}<Icon name="warning" size={16} />{/if}
    </span>
    {#if who}<bdi class="who">{who}</bdi>{/if}
  </button>
{/snippet}

<Sheet title={t("real-correct-an-entry")} onclose={() => (model.sheet = null)}>
  <div class="stack">
    <p class="muted">
      {entries.dealt.length ? t("real-tap-whatever-wrong") : t("real-no-card-entered")}
    </p>
    {#each [...tricks.entries()].reverse() as [trick, { plays, ahead }] (trick)}
      <section aria-label={t("trick-number", { trick: trick + 1 })}>
        <header>
          <h3>{t("trick-number", { trick: trick + 1 })}</h3>
          {#if plays.length === 4}
            {const spot = $derived({ part: "plays", place: 4 * trick } as const)}
            <button
              type="button"
              class="taker"
              aria-label={t("real-took-trick", {
                player: personOf(names)(ahead),
                trick: trick + 1,
              })}
              onclick={() => model.fix({ action: "taker", spot, card: null })}
            >
              <Rich text={rich("real-taken-by", { player: personOf(names)(ahead) })} />
            </button>
          {/if}
        </header>
        <div class="plays">
          {#each plays as { seat, card }, turn (seat)}
            {const spot = $derived({ part: "plays", place: 4 * trick + turn } as const)}
            {@render entry(card, spot, nameOf(seat, names))}
          {/each}
        </div>
      </section>
    {/each}
    {#if leader}
      <Button onclick={() => model.fix({ action: "leader", spot: null, card: null })}>
        <span><Rich text={rich("real-first-lead", { player: nameOf(leader, names) })} /></span>
      </Button>
    {/if}
    {#each lists as [part, title] (part)}
      <section>
        <h3>{title}</h3>
        <div class="cards">
          {#each inOrder(entries[part]) as { card, place } (place)}
            {@render entry(card, { part, place })}
          {/each}
        </div>
      </section>
    {/each}
    {#if entries.pass_skipped && entries.direction !== "none"}
      <Button onclick={() => send({ type: "skip-pass", skipped: false })}>
        {t("real-enter-pass-after")}
      </Button>
    {/if}
    {#if model.row.moon && model.row.way && !entries.scores}
      <Button onclick={() => send({ type: "moon", way: null })}>
        {t("real-change-shooters-choice")}
      </Button>
    {/if}
    {#if model.row.thrown_in}
      <Button onclick={() => (model.sheet = "penalty")}>{t("real-change-the-penalty")}</Button>
    {/if}
  </div>
  {#snippet footer()}
    <Button onclick={() => (model.sheet = "typing")}>
      {entries.scores ? t("real-change-typed-scores") : t("real-lost-track-type")}
    </Button>
  {/snippet}
</Sheet>

<style>
  section {
    margin-top: -0.6rem;
    border-top: 1px solid var(--line);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
  }
  h3 {
    margin: 0.5rem 0;
    font-size: 1rem;
  }
  button {
    min-width: 0;
    min-height: 44px;
    padding: 2px;
    border: 0;
    border-radius: 8px;
    background: none;
  }
  .entry {
    font-size: var(--text-large);
    font-weight: 700;
    line-height: 1.2;
    white-space: nowrap;
  }
  .marked {
    box-shadow: inset 0 0 0 2px var(--danger);
    color: var(--danger);
  }
  .who {
    display: block;
    overflow: hidden;
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 400;
    text-overflow: ellipsis;
  }
  .taker {
    color: var(--accent);
    font-size: var(--text-small);
    text-decoration: underline;
    overflow-wrap: anywhere;
  }
  .plays {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(4rem, 24%), 1fr));
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.2rem, 1fr));
  }
</style>
