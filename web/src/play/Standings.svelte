<!-- @component What each player took and scored in the deal just ended, and their totals. -->
<script lang="ts">
  import type { Seat } from "$lib/cards";
  import Face from "$lib/faces/Face.svelte";
  import Taken from "$lib/table/Taken.svelte";
  import type { GameOut, SheetRow } from "$lib/wire";
  import { signed, t } from "$lib/words";
  import { takenBy, type Scene } from "./scene";

  interface Props {
    game: GameOut;
    scene: Scene;
    row: SheetRow;
    /** Best first. */
    seats: Seat[];
    winners: Seat[];
    /** The game is one deal, so there is no total to keep. */
    single: boolean;
  }
  let { game, scene, row, seats, winners, single }: Props = $props();
</script>

<table>
  <thead>
    <tr>
      <th>{winners.length ? t("play-last-hand") : t("play-player")}</th>
      <th class="figure">{t("play-hand")}</th>
      {#if !single}<th class="figure">{t("play-total")}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each seats as seat (seat)}
      {const { name, knownAs, face, computer } = $derived(scene.players[seat])}
      <tr class={{ mine: seat === scene.me }}>
        <th scope="row">
          <div>
            <span class="face"><Face name={knownAs ?? name} {face} {computer} /></span>
            {#if winners.includes(seat)}<span class="visually-hidden">{t("play-winner")}</span>{/if}
            <bdi>{name}</bdi>
            <span class="taken">
              <Taken cards={takenBy(game, seat, game.deal.tricks.length)} />
            </span>
          </div>
        </th>
        <td>{row.scores[seat] > 0 ? "+" : ""}{signed(row.scores[seat])}</td>
        {#if !single}
          <td>
            <b>{signed(row.totals[seat])}</b>
            <i style:--share={Math.max(0, Math.min(1, row.totals[seat] / game.rules.target))}></i>
          </td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    --face-width: clamp(28px, 5dvh, 40px);
    width: calc(100% - 16px);
    margin: 6px auto;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: clamp(2px, 0.6dvh, 6px) 7px;
    text-align: end;
  }
  th:first-child {
    /* It takes what the figures and their heads leave. */
    width: 100%;
    max-width: 0;
    border-radius: 12px 0 0 12px;
    text-align: start;
  }
  td:last-child {
    border-radius: 0 12px 12px 0;
  }
  thead th {
    padding-block: 2px;
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 500;
  }
  .figure {
    min-width: calc(2.45rem + 14px);
    white-space: nowrap;
  }
  div,
  .face,
  .taken {
    display: flex;
    align-items: center;
    gap: 4px 8px;
  }
  .taken {
    gap: 4px;
    font-size: var(--text-small);
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .mine > * {
    background: var(--surface-2);
  }
  i {
    display: block;
    height: 4px;
    /* Hangs below the total, which stays level with the hand's score. */
    margin-bottom: -4px;
    border-radius: 2px;
    background: linear-gradient(var(--points), var(--points)) 0 / calc(var(--share) * 100%)
      no-repeat var(--line);
  }
  @container (width < 19rem) {
    div,
    .taken {
      flex-wrap: wrap;
    }
  }
  @container (width < 15rem) {
    .face {
      display: none;
    }
  }
</style>
