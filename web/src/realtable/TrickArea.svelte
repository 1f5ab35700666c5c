<!-- @component The players and the latest trick, whose cards can be tapped to correct them. -->
<script lang="ts">
  import { bySeat, sortCards } from "$lib/cards";
  import CardText from "$lib/cards/CardText.svelte";
  import { ownFace } from "$lib/settings.svelte";
  import type { Play } from "$lib/table/props";
  import Table from "$lib/table/Table.svelte";
  import { t } from "$lib/words";
  import type { TableModel } from "./model.svelte";
  import { ME } from "./entries";
  import TrickStrip from "./TrickStrip.svelte";

  let { model, size }: { model: TableModel; size: "full" | "compact" | "strip" } = $props();

  const { table, scene } = $derived(model);
  const trick = $derived(scene.entries.scores ? undefined : scene.tricks.at(-1));
  const players = $derived(
    bySeat((seat) => {
      const who = { name: table.names[seat], face: seat === ME ? ownFace() : null };
      if (model.pastTheEnd) return { ...who, points: 0, total: table.totals[seat] };
      const scored = model.row.scores?.[seat];
      const total = table.before[seat] + model.row.penalty[seat];
      return { ...who, points: scored ?? table.points[seat], total };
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
  <div class="held" role="group" aria-label={t("ui-your-cards")}>
    {#each sortCards(scene.held) as card (card)}<CardText {card} stacked />{/each}
  </div>
{/snippet}

{#if size === "strip"}
  <TrickStrip {...shown} />
{:else if size === "full"}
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
    flex-wrap: wrap;
    justify-content: center;
    gap: 3px;
    font-size: clamp(var(--text-small), 4.3vw, 1.1rem);
  }
</style>
