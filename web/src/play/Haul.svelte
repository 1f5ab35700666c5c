<!-- @component The scoring cards that a seat took in a deal, to show where its points came from. -->
<script lang="ts">
  import { suitOf, type Seat } from "$lib/cards";
  import CardText from "$lib/cards/CardText.svelte";
  import SuitMark from "$lib/cards/SuitMark.svelte";
  import type { GameOut } from "$lib/wire";
  import { counted } from "$lib/words";

  let { game, seat }: { game: GameOut; seat: Seat } = $props();

  const taken = $derived(
    game.deal.tricks
      .filter((trick) => trick.winner === seat)
      .flatMap((trick) => trick.plays.map((play) => play.card)),
  );
  const hearts = $derived(taken.filter((card) => suitOf(card) === "H").length);
  const named = $derived(game.rules.jack_of_diamonds ? ["QS", "JD"] : ["QS"]);
</script>

<div>
  {#if hearts}
    <span role="img" aria-label={counted(hearts, "heart")}><SuitMark suit="H" />×{hearts}</span>
  {/if}
  {#each named.filter((card) => taken.includes(card)) as card (card)}<CardText {card} />{/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.15rem 0.35rem;
    font-size: 0.85rem;
  }
  span {
    color: var(--danger);
    font-weight: 600;
  }
</style>
