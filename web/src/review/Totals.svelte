<!-- @component Every player's total through a game, as a chart with the standings for its key. -->
<script lang="ts">
  import { seatsFrom, type Seat } from "$lib/cards";
  import type { GameSummaryOut } from "$lib/wire";
  import { signed, t, yourName } from "$lib/words";
  import Chart from "./Chart.svelte";

  let { summary }: { summary: GameSummaryOut } = $props();

  /** For each seat, clockwise from the reader's. */
  const LINES = [
    { colour: "var(--accent)", dashes: "" },
    { colour: "var(--focus)", dashes: "8 4" },
    { colour: "var(--warn)", dashes: "2 3" },
    { colour: "var(--muted)", dashes: "10 3 2 3" },
  ];

  const { totals } = $derived(summary);
  const nameOf = (seat: Seat) => (seat === summary.seat ? yourName() : summary.names[seat]);
  const series = $derived(
    seatsFrom(summary.seat).map((seat, index) => ({
      ...LINES[index],
      seat,
      values: totals.map((point) => point.totals[seat]),
    })),
  );
  const last = $derived(totals.length - 1);
  const standings = $derived([...series].sort((a, b) => a.values[last] - b.values[last]));
  const spoken = $derived(
    series
      .map(({ seat, values }) =>
        t("labelled", { label: nameOf(seat), text: values.map(signed).join(", ") }),
      )
      .join(". "),
  );
</script>

{#if last}
  <Chart
    points={totals.map(({ hands }, index) => ({
      value: series[0].values[index],
      tick: hands ? String(hands) : undefined,
    }))}
    others={series.slice(1)}
    label={t("study-totals-spoken", { figures: spoken })}
  />
  <small class="muted">{t("study-totals-after-each")}</small>
{/if}
<ol>
  {#each standings as { seat, colour, dashes, values } (seat)}
    <li class={{ own: seat === summary.seat }}>
      <svg aria-hidden="true">
        <path d="M0 4h32" stroke={colour} stroke-dasharray={dashes} />
      </svg>
      <bdi>{nameOf(seat)}</bdi>
      {signed(values[last])}
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    gap: 10px;
    padding-block: 0.2rem;
    border-top: 1px solid var(--line);
    font-variant-numeric: tabular-nums;
  }
  .own {
    font-weight: 700;
  }
  svg {
    flex: none;
    width: 32px;
    height: 8px;
    stroke-width: 3;
  }
  bdi {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
