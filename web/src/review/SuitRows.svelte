<!-- @component A hand written out by suit, as in a newspaper. A long suit wraps within itself. -->
<script lang="ts">
  import { cardName, rankText, sortCards, suitOf, type Card, type Suit } from "$lib/cards";
  import SuitMark from "$lib/cards/SuitMark.svelte";
  import { settings } from "$lib/settings.svelte";

  interface Props {
    cards: readonly Card[];
    label: string;
    outlined?: readonly Card[];
    /** Suits side by side where they fit, instead of one to a row. */
    across?: boolean;
    /** There may be more cards than these, so an empty suit is not a void. */
    partial?: boolean;
  }
  let { cards, label, outlined = [], across = false, partial = false }: Props = $props();

  const suits = $derived([...settings.suitOrder] as Suit[]);
</script>

<div class={["hand", { across }]} role="group" aria-label={label}>
  {#each suits as suit (suit)}
    <div class="suit" style:color="var(--ink-{suit})">
      <SuitMark {suit} />
      <span class="ranks">
        {#each sortCards(cards).filter((card) => suitOf(card) === suit) as card (card)}
          <span
            role="img"
            aria-label={cardName(card)}
            class={{ outlined: outlined.includes(card), ten: rankText(card) === "10" }}
          >
            {rankText(card)}
          </span>
        {:else}
          <span aria-hidden="true">{partial ? "?" : "–"}</span>
        {/each}
      </span>
    </div>
  {/each}
</div>

<style>
  .hand {
    display: flex;
    flex-direction: column;
    padding: 4px 3px 4px 5px;
    border-radius: 8px;
    background: var(--paper);
    font: 700 var(--rank-text, var(--text-body)) / 1.4 var(--font-index);
  }
  .across {
    flex-flow: row wrap;
    justify-content: center;
    column-gap: 0.5em;
    padding-inline: 8px;
  }
  .suit {
    display: flex;
    align-items: baseline;
    gap: 2px;
  }
  .suit > :global(svg) {
    flex: none;
  }
  .ranks {
    display: flex;
    flex-wrap: wrap;
  }
  .ranks span {
    padding-inline: 0.1em 0.18em;
    border-radius: 4px;
    letter-spacing: -0.07em;
  }
  .across .ranks {
    column-gap: 0.08em;
  }
  @container (width >= 34rem) {
    .hand .ranks {
      column-gap: 0.2em;
    }
  }
  /* Or a four and a ten read as 410. */
  .ten {
    margin-inline: 0.18em 0.1em;
  }
  .outlined {
    background: color-mix(in srgb, var(--received) 12%, transparent);
    box-shadow: inset 0 0 0 1.5px var(--received);
  }
</style>
