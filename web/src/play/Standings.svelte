<!-- @component What each player took and scored in the deal just ended, and their totals. -->
<script lang="ts">
  import type { Seat } from "$lib/cards";
  import Icon from "$lib/ui/Icon.svelte";
  import type { GameOut, SheetRow } from "$lib/wire";
  import { signed } from "$lib/words";
  import Haul from "./Haul.svelte";
  import type { Scene } from "./scene";

  interface Props {
    game: GameOut;
    scene: Scene;
    row: SheetRow;
    /** Best first. */
    seats: Seat[];
    winners: Seat[];
  }
  let { game, scene, row, seats, winners }: Props = $props();
</script>

<table>
  <thead>
    <tr><th>Player</th><th class="took">Took</th><th class="hand">Hand</th><th>Total</th></tr>
  </thead>
  <tbody>
    {#each seats as seat (seat)}
      <tr class={{ mine: seat === scene.me }}>
        <th scope="row">
          {#if winners.includes(seat)}
            <span role="img" aria-label="Winner:"><Icon name="crown" size={16} /></span>
          {/if}
          <bdi>{scene.names[seat]}</bdi>
        </th>
        <td><Haul {game} {seat} /></td>
        <td>{row.scores[seat] > 0 ? "+" : ""}{signed(row.scores[seat])}</td>
        <td>
          <b>{signed(row.totals[seat])}</b>
          <i style:--share={Math.max(0, Math.min(1, row.totals[seat] / game.rules.target))}></i>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: calc(100% - 1.5rem);
    margin: 0.3rem auto;
    border-collapse: collapse;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.5rem 0.45rem;
    overflow: hidden;
    text-align: end;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  th:first-child {
    width: 31%;
    border-radius: 10px 0 0 10px;
    text-align: start;
  }
  .took {
    width: 31%;
    text-align: start;
  }
  .hand {
    width: 18%;
  }
  td:last-child {
    border-radius: 0 10px 10px 0;
  }
  thead th {
    padding-block: 0.2rem;
    color: var(--muted);
    font-size: 0.8rem;
    font-weight: 500;
  }
  .mine > * {
    background: var(--surface-2);
  }
  i {
    display: block;
    height: 3px;
    border-radius: 2px;
    background: linear-gradient(var(--danger), var(--danger)) 0 / calc(var(--share) * 100%)
      no-repeat var(--line);
  }
  @container (max-height: 480px) {
    th,
    td {
      padding-block: 0.15rem;
    }
  }
</style>
