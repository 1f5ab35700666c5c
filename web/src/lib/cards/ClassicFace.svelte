<!-- @component A face as on a real card, with every pip. Too fine for a phone. -->
<script lang="ts">
  import courts from "virtual:courts";
  import { rankText, suitOf, type Card } from "../cards";
  import { SUIT_PATHS } from "./suits";

  let { card }: { card: Card } = $props();

  const pair = (y: number) => [
    [37.5, y],
    [62.5, y],
  ];
  /** The centres of the pips in the upper half, which the lower half repeats upside down. */
  const MIRRORED: Record<string, number[][]> = {
    2: [[50, 32]],
    3: [[50, 32]],
    4: pair(32),
    5: pair(32),
    6: pair(32),
    7: pair(32),
    8: [...pair(32), [50, 51]],
    9: [...pair(26), ...pair(55)],
    T: [...pair(26), ...pair(55), [50, 40.5]],
  };
  const SINGLE: Record<string, number[][]> = {
    3: [[50, 70]],
    5: [[50, 70]],
    6: pair(70),
    7: [...pair(70), [50, 51]],
    8: pair(70),
    9: [[50, 70]],
  };

  const rank = $derived(card[0]);
  const outline = $derived(SUIT_PATHS[suitOf(card)]);
  const pipSize = $derived("789T".includes(rank) ? 19 : 22);
</script>

{#snippet pip([x, y]: number[], size = pipSize)}
  <path d={outline} transform="translate({x - size / 2} {y - size / 2}) scale({size / 100})" />
{/snippet}

{#if courts[card]}
  <image href={courts[card]} x="16" y="16.2" width="68" height="107.6" />
  <path d="M0 0h26v50H0ZM74 90h26v50H74Z" class="margin" />
  <path d="M26 16H84V90H74V124H16V50H26Z" class="frame" />
{:else if rank === "A"}
  <circle cx="50" cy="70" r="31" fill="none" stroke="currentColor" />
  {@render pip([50, 70], 42)}
{/if}
{#each SINGLE[rank] ?? [] as centre (centre)}{@render pip(centre)}{/each}
{#each [0, 180] as turn (turn)}
  <g transform="rotate({turn} 50 70)">
    {#each MIRRORED[rank] ?? [] as centre (centre)}{@render pip(centre)}{/each}
    <g class={{ "far-index": turn }}>
      <text x="14.5" y="25" class={{ ten: rank === "T" }}>{rankText(card)}</text>
      {@render pip([14.5, 39], 16)}
    </g>
  </g>
{/each}

<style>
  text {
    font: 700 26px var(--font-index);
    text-anchor: middle;
  }
  .ten {
    font-size: 24px;
    letter-spacing: -2.5px;
  }
  .margin {
    fill: var(--paper);
  }
  .frame {
    fill: none;
    stroke: #27457e;
    stroke-width: 0.7;
  }
</style>
