<!-- @component The review of a hand that someone shared by link. -->
<script lang="ts">
  import Review from "./Review.svelte";

  let { id }: { id: string } = $props();
</script>

<Review source={{ kind: "shared", token: id }} />
