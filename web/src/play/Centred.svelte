<!-- @component Centres a card of news where the table was. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
</script>

<div class="frame"><div class="middle">{@render children()}</div></div>

<style>
  .frame {
    display: grid;
    height: 100%;
    margin-right: var(--beside-table, 0);
    padding: 4px 8px 10px;
  }
  .middle {
    width: min(100%, 27rem);
    margin: auto;
  }
</style>
