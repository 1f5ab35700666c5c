<!-- @component Says why nothing is happening, while a page waits for the worker to start. -->
<script lang="ts">
  import { route } from "$lib/router.svelte";
  import { t } from "$lib/words";
  import Progress from "./Progress.svelte";
  import { readiness } from "./readiness.svelte";

  // The home page is of use meanwhile, and has a progress bar of its own.
  const home = $derived(route.path === "/");
</script>

<div role="status">
  {#if readiness.awaited === "write" || (readiness.awaited && !home)}
    <div class="paper">
      {#if readiness.progress !== null && !home}<Progress />{:else}{t(
          "offline-getting-game-ready",
        )}{/if}
    </div>
  {/if}
</div>

<style>
  .paper {
    position: fixed;
    z-index: 100;
    inset: calc(5rem + env(safe-area-inset-top)) 0 auto;
    width: fit-content;
    max-width: 90vw;
    margin-inline: auto;
    padding: 0.5rem 1rem;
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--text);
    box-shadow: 0 2px 12px #0005;
    font-size: var(--text-small);
    pointer-events: none;
    animation: arrive 0.2s 0.5s backwards;
  }
  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
