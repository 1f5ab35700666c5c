<!-- @component The players and the trick in one line, for a screen too short for the table. -->
<script lang="ts">
  import { playName, seatsFrom } from "$lib/cards";
  import CardText from "$lib/cards/CardText.svelte";
  import type { TableProps } from "$lib/table/props";
  import Icon from "$lib/ui/Icon.svelte";
  import { signed, t } from "$lib/words";

  let { bottom, players, trick, winning, turn = [], ontrick }: TableProps = $props();
</script>

<div class="strip">
  {#each seatsFrom(bottom) as seat (seat)}
    {const { name, points = 0 } = $derived(players[seat])}
    {const play = $derived(trick.find((each) => each.seat === seat))}
    {const wins = $derived(play && seat === winning)}
    <div class={["seat", { turn: turn.includes(seat) }]}>
      <bdi>{name}</bdi>
      <span class={{ points }} role="img" aria-label={t("points", { points })}>
        {signed(points)}
      </span>
      {#if play}
        <button
          type="button"
          class={{ wins }}
          aria-label={playName(name, play.card, wins)}
          onclick={() => ontrick?.(play)}
        >
          {#if wins}<Icon name="crown" size={14} />{/if}
          {#if play.card}<CardText card={play.card} />{:else}<b>?</b>{/if}
        </button>
      {/if}
    </div>
  {/each}
</div>

<style>
  .strip {
    display: grid;
    grid-template-columns: repeat(var(--seats-in-a-row, 4), minmax(0, 1fr));
    gap: 4px;
  }
  @container (width < 17.5rem) {
    .strip {
      --seats-in-a-row: 2;
    }
  }
  .seat {
    position: relative;
    display: grid;
    grid-template: 1.2rem 1.3rem / minmax(0, 1fr);
    align-items: center;
    padding: 1px 4px 3px;
    border-radius: 10px;
    background: var(--surface);
    font-size: var(--text-small);
    font-weight: 600;
    line-height: 1.2;
  }
  .turn {
    background: var(--turn);
    color: var(--on-turn);
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  span {
    justify-self: start;
    padding-inline: 0.2em;
    border-radius: 0.6em;
  }
  .points {
    background: var(--points);
    color: white;
  }
  button {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: end;
    justify-content: end;
    padding: 3px;
    border: 0;
    border-radius: inherit;
    background: none;
    font-size: 1rem;
  }
  .wins {
    box-shadow: inset 0 0 0 2px var(--winning);
  }
  button > :global(svg) {
    margin-bottom: 0.2rem;
  }
</style>
