<!-- @component The players and the trick in one line, for a screen too short for the table. -->
<script lang="ts">
  import { cardName, seatsFrom } from "$lib/cards";
  import CardText from "$lib/cards/CardText.svelte";
  import Plate from "$lib/table/Plate.svelte";
  import type { TableProps } from "$lib/table/props";
  import Icon from "$lib/ui/Icon.svelte";

  let { bottom, players, trick, winning, turn = [], ontrick }: TableProps = $props();
</script>

<div class="strip">
  {#each seatsFrom(bottom) as seat (seat)}
    {const { name, points } = $derived(players[seat])}
    {const play = $derived(trick.find((each) => each.seat === seat))}
    <div class="seat">
      <Plate player={{ name, points }} active={turn.includes(seat)} />
      {#if play}
        {const wins = $derived(seat === winning)}
        <button
          type="button"
          aria-label="{name}: {play.card ? cardName(play.card) : 'unseen card'}{wins
            ? ', winning'
            : ''}"
          onclick={() => ontrick?.(play)}
        >
          {#if play.card}<CardText card={play.card} stacked />{:else}<b>?</b>{/if}
          {#if wins}<span class="wins"><Icon name="crown" size={11} /></span>{/if}
        </button>
      {/if}
    </div>
  {/each}
</div>

<style>
  .strip {
    --plate-text: 0.8125rem;
    --plate-width: 100%;
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 5px;
    height: 100%;
  }
  .seat {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
  }
  .seat > :global(.plate) {
    padding-right: 28px;
  }
  button {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: end;
    padding: 0 2px;
    border: 0;
    background: none;
    color: inherit;
    font-size: 1.05rem;
  }
  b {
    width: 1.45em;
  }
  .wins {
    position: absolute;
    top: -5px;
    right: -4px;
    display: flex;
    padding: 1px;
    border-radius: 50%;
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
