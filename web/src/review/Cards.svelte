<!-- @component A few cards in a line of text. -->
<script lang="ts">
  import { sortCards, type Card } from "$lib/cards";
  import CardText from "$lib/cards/CardText.svelte";

  let { cards }: { cards: readonly Card[] } = $props();
</script>

<span>
  {#each sortCards(cards) as card (card)}<CardText {card} />{/each}
</span>

<style>
  span {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.2em;
  }
</style>
