<!-- @component Why an attempt failed, if it did. -->
<script lang="ts">
  import type { Attempt } from "./attempt.svelte";

  let { attempt }: { attempt: Attempt } = $props();
</script>

{#if attempt.error}<p class="error" role="alert">{attempt.error}</p>{/if}
