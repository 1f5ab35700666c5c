<!-- @component The score sheet of the game so far, and the rules it is played by. -->
<script lang="ts">
  import { houseRulesInWords } from "$lib/house";
  import ScoreSheet from "$lib/ui/ScoreSheet.svelte";
  import type { GameOut } from "$lib/wire";
  import type { Scene } from "./scene";

  let { game, scene }: { game: GameOut; scene: Scene } = $props();

  const rows = $derived(
    scene.sheet.map((row) => ({ ...row, href: row.review && `/review/${row.review}` })),
  );
</script>

<div class="stack">
  <ScoreSheet names={scene.names} {rows} totals={scene.totals} first={scene.me ?? "S"} />
  <p class="muted">
    The game ends when someone reaches {game.rules.target}, and the lowest total wins.
    {houseRulesInWords(game.rules).join(" ")}
    {#if rows.some((row) => row.href)}Choose a hand's number to review it.{/if}
  </p>
</div>

<style>
  p {
    font-size: 0.875rem;
  }
</style>
