<!-- @component Whole seconds left, counting down from when it is mounted. -->
<script lang="ts">
  import { onMount } from "svelte";

  let { seconds }: { seconds: number } = $props();

  let elapsed = $state(0);

  onMount(() => {
    const start = Date.now();
    const timer = setInterval(() => (elapsed = (Date.now() - start) / 1000), 250);
    return () => clearInterval(timer);
  });
</script>

<b role="timer">{Math.max(0, Math.ceil(seconds - elapsed))}&nbsp;s</b>

<style>
  b {
    font-variant-numeric: tabular-nums;
  }
</style>
