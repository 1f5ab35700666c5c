<!-- @component How far the download for offline play has got. -->
<script lang="ts">
  import { t } from "$lib/words";
  import { readiness } from "./readiness.svelte";

  const percent = $derived(Math.floor((readiness.progress ?? 0) * 100));
</script>

<label class="muted">
  {t("offline-downloading-the-game", { percent })}
  <progress max="100" value={percent}></progress>
</label>

<style>
  label {
    display: grid;
    gap: 0.25rem;
    font-size: var(--text-small);
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
