<!-- @component A small picture made of real cards, with a word under each and a caption. -->
<script lang="ts">
  import type { Card } from "$lib/cards";
  import PlayingCard from "$lib/cards/PlayingCard.svelte";

  interface Props {
    /** Each card with the word that goes under it. */
    cards: Record<Card, string>;
    marked?: Card[];
    dimmed?: Card[];
    caption: string;
  }
  let { cards, marked = [], dimmed = [], caption }: Props = $props();
</script>

<figure class="felt">
  <ul>
    {#each Object.entries(cards) as [card, word] (card)}
      <li class={{ marked: marked.includes(card) }}>
        <PlayingCard {card} dimmed={dimmed.includes(card)} />
        {word}
      </li>
    {/each}
  </ul>
  <figcaption>{caption}</figcaption>
</figure>

<style>
  figure {
    margin: 1rem 0;
    padding: 1rem 0.75rem 0.75rem;
    border-radius: var(--radius);
    text-align: center;
  }
  ul {
    display: flex;
    justify-content: center;
    gap: 0.55rem;
    margin: 0 0 0.4rem;
    padding: 0;
    list-style: none;
  }
  li {
    flex: 0 1 3.6rem;
    min-width: 0;
    color: var(--muted);
    font-size: 0.78rem;
    line-height: 2;
  }
  .marked {
    color: var(--gold);
    font-weight: 700;
  }
  .marked > :global(svg) {
    outline: 3px solid var(--gold);
  }
  figcaption {
    font-size: 0.9rem;
  }
</style>
