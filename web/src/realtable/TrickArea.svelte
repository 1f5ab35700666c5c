<!-- @component The players and the latest trick, whose cards can be tapped to correct them. -->
<script lang="ts">
  import { bySeat, sortCards } from "$lib/cards";
  import CardText from "$lib/cards/CardText.svelte";
  import type { Play } from "$lib/table/props";
  import Table from "$lib/table/Table.svelte";
  import type { TableModel } from "./model.svelte";
  import { ME } from "./forecast";
  import TrickStrip from "./TrickStrip.svelte";

  let { model, space }: { model: TableModel; space: "roomy" | "compact" | "short" } = $props();

  const { table, scene } = $derived(model);
  const trick = $derived(scene.entries.scores ? undefined : scene.tricks.at(-1));
  const players = $derived(
    bySeat((seat) => {
      const name = table.names[seat];
      if (scene.deal !== table.deal) return { name, points: 0, total: table.totals[seat] };
      const scored = table.sheet[table.deal].scores?.[seat];
      const total = table.before[seat] + (scored ?? 0);
      return { name, points: scored ?? table.points[seat], total };
    }),
  );
  const shown = $derived({
    bottom: ME,
    players,
    trick: trick?.plays ?? [],
    winning: scene.stage === "taker" ? null : trick?.ahead,
    turn: scene.stage === "plays" && scene.turn ? [scene.turn] : [],
    ontrick: correct,
  });

  function correct(play: Play) {
    const turn = trick?.plays.findIndex(({ seat }) => seat === play.seat) ?? -1;
    const spot = { part: "plays", place: 4 * (scene.tricks.length - 1) + turn } as const;
    if (turn >= 0) model.fix({ action: "change", spot, card: null });
  }
</script>

<!-- Until the first lead, there is room to check the cards entered against those in the hand. -->
{#snippet held()}
  <div class="held" role="group" aria-label="Your cards">
    {#each sortCards(scene.held) as card (card)}<CardText {card} stacked />{/each}
  </div>
{/snippet}

{#if space === "short"}
  <TrickStrip {...shown} />
{:else if space === "roomy"}
  <Table {...shown} prompt={held} />
{:else}
  <div class="compact">
    <Table
      {...shown}
      compact
      centre={scene.tricks.length || scene.entries.scores ? undefined : held}
    />
  </div>
{/if}

<style>
  .compact {
    height: 100%;
    margin-inline: -6px;
  }
  .held {
    display: flex;
    gap: 3px;
    font-size: min(1.1rem, 4.3vw);
  }
</style>
