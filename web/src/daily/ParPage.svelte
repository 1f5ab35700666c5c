<script lang="ts">
  import Comparison from "./Comparison.svelte";

  let { id }: { id: string } = $props();
</script>

<Comparison hand={id} />
