<!-- @component Scores by hand. A row with `href` links to that hand's review. -->
<script lang="ts">
  import { seatsFrom, type Seat } from "../cards";
  import { signed } from "../words";
  import Icon from "./Icon.svelte";

  interface Props {
    names: Record<Seat, string>;
    rows: readonly {
      scores: Record<Seat, number>;
      moon?: Seat | null;
      href?: string | null;
      label?: string;
    }[];
    totals: Record<Seat, number>;
    /** The seat in the first column. */
    first?: Seat;
  }
  let { names, rows, totals, first = "S" }: Props = $props();

  const seats = $derived(seatsFrom(first));
  const lowest = $derived(Math.min(...Object.values(totals)));
</script>

<table>
  <thead>
    <tr>
      <th scope="col">Hand</th>
      {#each seats as seat (seat)}<th scope="col"><bdi>{names[seat]}</bdi></th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, index (index)}
      {const label = $derived(row.label ?? index + 1)}
      <tr>
        <th scope="row">
          {#if row.href}
            <a href={row.href} aria-label="Review hand {label}">{label}</a>
          {:else}{label}{/if}
        </th>
        {#each seats as seat (seat)}
          <td>
            {#if row.moon === seat}
              <span role="img" aria-label="Shot the moon:"><Icon name="moon" size={15} /></span>
            {/if}
            {signed(row.scores[seat])}
          </td>
        {/each}
      </tr>
    {:else}
      <tr><td colspan="5" class="muted">No hand has been scored yet.</td></tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">Total</th>
      {#each seats as seat (seat)}
        {const leading = $derived(rows.length > 0 && totals[seat] === lowest)}
        <td class={{ leading }}>
          {#if leading}
            <span role="img" aria-label="Lowest:"><Icon name="crown" size={15} /></span>
          {/if}
          {signed(totals[seat])}
        </td>
      {/each}
    </tr>
  </tfoot>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  th,
  td {
    height: 2.4rem;
    padding: 0 0.15rem;
    border-bottom: 1px solid var(--line);
  }
  th {
    overflow: hidden;
    font-size: 0.875rem;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  th:first-child {
    width: 3.2rem;
    color: var(--muted);
  }
  a {
    display: block;
    line-height: 44px;
    outline-offset: -3px;
  }
  tfoot :is(th, td) {
    border-top: 2px solid var(--muted);
    border-bottom: 0;
    font-weight: 700;
  }
  .leading {
    color: var(--accent);
  }
</style>
