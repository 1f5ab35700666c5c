<!-- @component Stands in for the commentary while the table shows a hand that was never played. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import Prose from "../coach/Prose.svelte";

  let { text, onleave }: { text: string; onleave: () => void } = $props();
</script>

<section class="panel" aria-label="What if">
  <Button variant="primary" icon="undo" onclick={onleave}>Back to the real hand</Button>
  <p><Prose {text} /></p>
  <p class="muted">
    The coach plays on for you and for any other person, and the computers play for themselves. Each
    sees only its own cards.
  </p>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    border: 2px dashed var(--coach-text);
  }
  p {
    margin: 0;
  }
</style>
