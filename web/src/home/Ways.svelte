<!-- @component The ways to get better. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import type { HomeOut } from "$lib/wire";

  let { home }: { home?: HomeOut } = $props();

  const played = $derived(home?.played_today);
</script>

<div>
  <Button href="/learn" icon="book">Learn</Button>
  <Button href="/puzzles" icon="bulb">Puzzles</Button>
  <Button href="/today" icon={played === 4 ? "check" : "calendar"}>
    <span>
      Today's deals
      {#if played}<small class="muted">{played} of 4 played</small>{/if}
    </span>
  </Button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.65rem;
  }
  div > :global(a.button) {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 2px;
    min-height: 4.5rem;
    padding-inline: 0.6rem;
    line-height: 1.15;
  }
  small {
    display: block;
    font-weight: 400;
  }
</style>
