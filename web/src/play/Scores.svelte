<!-- @component The score sheet of the game so far, and the rules it is played by. -->
<script lang="ts">
  import { houseRulesInWords } from "$lib/house";
  import { sheetNote } from "$lib/remarks";
  import ScoreSheet from "$lib/ui/ScoreSheet.svelte";
  import type { GameOut } from "$lib/wire";
  import { t } from "$lib/words";
  import type { Scene } from "./scene";

  let { game, scene, brief = false }: { game: GameOut; scene: Scene; brief?: boolean } = $props();

  const rows = $derived(
    scene.sheet.map((row) => ({
      ...row,
      href: row.review && `/review/${row.review}`,
      note: sheetNote(row, game.rules, scene.personAt),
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
      {t("play-game-ends-when", { target: game.rules.target })}
      {houseRulesInWords(game.rules).join(" ")}
      {#if rows.some((row) => row.href)}{t("play-choose-hands-number")}{/if}
    </p>{/if}
</div>

<style>
  p {
    font-size: var(--text-small);
  }
</style>
