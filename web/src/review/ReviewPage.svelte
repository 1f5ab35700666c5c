<!-- @component The review of a hand in the player's history. -->
<script lang="ts">
  import Review from "./Review.svelte";

  let { id }: { id: string } = $props();
</script>

<Review source={{ kind: "own", id }} />
