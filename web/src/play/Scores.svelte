<!-- @component The score sheet of the game so far, and the rules it is played by. -->
<script lang="ts">
  import { houseRulesInWords } from "$lib/house";
  import { sheetNote } from "$lib/remarks";
  import ScoreSheet from "$lib/ui/ScoreSheet.svelte";
  import type { GameOut } from "$lib/wire";
  import type { Scene } from "./scene";

  let { game, scene, brief = false }: { game: GameOut; scene: Scene; brief?: boolean } = $props();

  const rows = $derived(
    scene.sheet.map((row) => ({
      ...row,
      href: row.review && `/review/${row.review}`,
      note: sheetNote(row, game.rules, scene.names),
    })),
  );
</script>

<div class="stack">
  <ScoreSheet
    names={scene.names}
    players={scene.players}
    {rows}
    totals={scene.totals}
    first={scene.me ?? "S"}
  />
  {#if !brief}<p class="muted">
      The game ends when someone reaches {game.rules.target}, and the lowest total wins.
      {houseRulesInWords(game.rules).join(" ")}
      {#if rows.some((row) => row.href)}Choose a hand's number to review it.{/if}
    </p>{/if}
</div>

<style>
  p {
    font-size: var(--text-small);
  }
</style>
