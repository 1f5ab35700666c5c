<!-- @component The three computers of a level: a huddle of faces, or `named`, a row of portraits. -->
<script lang="ts">
  import { CAST } from "$lib/faces/computers";
  import Face from "$lib/faces/Face.svelte";
  import type { Level } from "$lib/house";

  let { level, named = false }: { level: Level; named?: boolean } = $props();
</script>

<span class={["cast", { named }]}>
  {#each CAST[level] as name (name)}
    <span class="one">
      <Face {name} computer />{#if named}{name}{/if}
    </span>
  {/each}
</span>

<style>
  .cast {
    --face-width: 32px;
    display: flex;
    justify-content: center;
  }
  .one {
    display: grid;
    justify-items: center;
  }
  :not(.named) > .one {
    margin-inline: -3px;
    border-radius: 50%;
    box-shadow: 0 0 0 2px var(--felt);
  }
  .named {
    --face-width: 68px;
    gap: 20px;
    font-size: var(--text-small);
    font-weight: 600;
  }
</style>
