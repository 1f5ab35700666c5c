<!-- @component Whole seconds left, counting down from when it is mounted. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { t } from "$lib/words";

  const URGENT_SECONDS = 5;

  let { seconds }: { seconds: number } = $props();

  let elapsed = $state(0);
  const left = $derived(Math.max(0, Math.ceil(seconds - elapsed)));

  onMount(() => {
    const start = Date.now();
    const timer = setInterval(() => (elapsed = (Date.now() - start) / 1000), 250);
    return () => clearInterval(timer);
  });
</script>

<b role="timer" class={{ urgent: left <= URGENT_SECONDS }}>
  {t("room-seconds", { seconds: left })}
</b>

<style>
  b {
    flex: none;
    min-width: 3.2em;
    padding: 0.2em 0.5em;
    border-radius: 1em;
    background: var(--surface);
    color: var(--text);
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .urgent {
    background: var(--turn);
    color: var(--on-turn);
  }
</style>
