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
    padding: 16px 10px 12px;
    border-radius: var(--radius);
    text-align: center;
  }
  ul {
    display: flex;
    justify-content: center;
    flex-wrap: wrap;
    gap: 8px;
    margin: 0 0 0.4rem;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    flex: 0 1 3.4rem;
    align-content: start;
    gap: 6px;
    color: var(--muted);
    font-size: var(--text-small);
    line-height: 1.25;
  }
  .marked {
    color: var(--text);
    font-weight: 700;
  }
  .marked > :global(svg) {
    outline: 3px solid var(--winning);
    outline-offset: 1.5px;
  }
  figcaption {
    font-size: var(--text-small);
  }
</style>
