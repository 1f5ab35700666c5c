<!-- @component Scores by hand. A row with `href` links to that hand's review. -->
<script lang="ts">
  import { seatsFrom, type Seat } from "../cards";
  import Face from "../faces/Face.svelte";
  import type { Player } from "../table/props";
  import { signed, t } from "../words";
  import Icon from "./Icon.svelte";

  interface Props {
    names: Record<Seat, string>;
    /** For their faces; a seat that is left out has its initial. */
    players: Partial<Record<Seat, Partial<Player>>>;
    rows: readonly {
      scores: Record<Seat, number>;
      moon?: Seat | null;
      href?: string | null;
      label?: string;
      /** What the numbers do not show. */
      note?: string;
    }[];
    totals: Record<Seat, number>;
    /** The seat in the first column. */
    first?: Seat;
  }
  let { names, players, rows, totals, first = "S" }: Props = $props();

  const seats = $derived(seatsFrom(first));
  const heads = $derived([t("ui-hand"), t("ui-total"), ...rows.map(({ label = "" }) => label)]);
  const lowest = $derived(Math.min(...Object.values(totals)));
</script>

<div>
  <table style:--letters={Math.max(...heads.map(({ length }) => length))}>
    <thead>
      <tr>
        <th scope="col"><span class="word">{t("ui-hand")}</span></th>
        {#each seats as seat (seat)}
          <th scope="col">
            <Face
              name={players[seat]?.knownAs ?? names[seat]}
              face={players[seat]?.face}
              computer={players[seat]?.computer}
            />
            <bdi class="word">{names[seat]}</bdi>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, index (index)}
        {const label = $derived(row.label ?? index + 1)}
        <tr class={{ noted: row.note }}>
          <th scope="row">
            {#if row.href}
              <a href={row.href} aria-label={t("ui-review-hand-2", { number: label })}>{label}</a>
            {:else}<span class={{ word: isNaN(Number(label)) }}>{label}</span>{/if}
          </th>
          {#each seats as seat (seat)}
            <td>
              {#if row.moon === seat}
                <span role="img" aria-label={t("ui-shot-the-moon")}>
                  <Icon name="moon" size={15} />
                </span>
              {/if}
              {signed(row.scores[seat])}
            </td>
          {/each}
        </tr>
        {#if row.note}<tr><td colspan="5" class="note muted">{row.note}</td></tr>{/if}
      {:else}
        <tr><td colspan="5" class="muted">{t("ui-no-hand-scored")}</td></tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row"><span class="word">{t("ui-total")}</span></th>
        {#each seats as seat (seat)}
          {const leading = $derived(rows.length > 0 && totals[seat] === lowest)}
          <td class={{ leading }}>
            {#if leading}
              <span role="img" aria-label={t("ui-lowest")}><Icon name="crown" size={15} /></span>
            {/if}
            {signed(totals[seat])}
          </td>
        {/each}
      </tr>
    </tfoot>
  </table>
</div>

<style>
  div {
    --face-width: var(--sheet-face, 36px);
    container-type: inline-size;
  }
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
    padding: 0 2px;
    border-bottom: 1px solid var(--line);
  }
  th {
    font-size: var(--text-small);
    font-weight: 600;
  }
  thead th {
    padding-block: 4px;
    vertical-align: bottom;
  }
  bdi {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  th:first-child {
    width: max(3.2rem, var(--letters) * 0.62rem + 0.4rem);
    color: var(--muted);
  }
  a {
    display: block;
    line-height: 44px;
    outline-offset: -3px;
  }
  .noted > * {
    border-bottom: 0;
  }
  .note {
    height: auto;
    padding-bottom: 6px;
    font-size: var(--text-small);
  }
  tfoot :is(th, td) {
    border-top: 2px solid var(--muted);
    border-bottom: 0;
    font-weight: 700;
  }
  .leading {
    color: var(--accent);
  }
  /* Five columns of large text leave room only for the faces and the figures. */
  @container (width < 15rem) {
    .word {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    table {
      font-size: var(--text-small);
    }
    th:first-child {
      width: 44px;
    }
    tbody th:has(.word)::after {
      content: "+" / "";
    }
  }
</style>
