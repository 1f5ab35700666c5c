<!-- @component Another player's cards: small and face up if they are given, else a fan of backs. -->
<script lang="ts">
  import { sortCards } from "../cards";
  import CardText from "../cards/CardText.svelte";
  import type { Player } from "./props";

  let { player }: { player: Player } = $props();

  const count = $derived(player.count ?? 0);
</script>

{#if player.cards}
  <div class="open" role="group" aria-label="Cards of {player.name}">
    {#each sortCards(player.cards) as card (card)}
      <span class={{ outlined: player.outlined?.includes(card) }}><CardText {card} stacked /></span>
    {/each}
  </div>
{:else if player.count !== undefined}
  <div class="backs">
    {#each { length: count }, index}
      <i style:rotate="{(index - (count - 1) / 2) * 6.5}deg"></i>
    {/each}
  </div>
{/if}

<style>
  .open {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px;
    margin-top: 6px;
    font-size: calc(var(--plate-text) * 1.02);
  }
  span {
    display: flex;
    border-radius: 0.25em;
  }
  .outlined {
    outline: 2.5px solid #e8a820;
    outline-offset: -1px;
  }
  .backs {
    position: relative;
    order: -1;
    width: 1.9em;
    height: 1.75em;
    font-size: var(--plate-text);
  }
  i {
    position: absolute;
    width: 100%;
    height: 2.66em;
    border: 1.5px solid var(--paper);
    border-radius: 0.25em;
    background: #8f2433;
    box-shadow: -1px 0 2px rgb(0 0 0 / 0.3);
    transform-origin: 50% 130%;
    transition: rotate 0.3s;
  }
</style>
