<!--
@component Words and buttons in the coach's place, while there is something else to settle.
It grows to hold them all, and never scrolls.
-->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    /** Marks it as something wrong. */
    warning?: boolean;
    children: Snippet;
    actions?: Snippet;
  }
  let { label, warning = false, children, actions }: Props = $props();
</script>

<section class={["paper", { warning }]} aria-label={label}>
  <div class="words" role={warning ? "alert" : "status"}>{@render children()}</div>
  {#if actions}<div class="actions">{@render actions()}</div>{/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 6px;
    padding: 7px 9px;
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--note-text, var(--text-small));
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .warning {
    box-shadow: inset 0 0 0 2px var(--danger);
  }
  .words :global(p) {
    margin: 0;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
  }
  .actions > :global(.button) {
    flex: 1 1 auto;
    min-height: 40px;
    padding-inline: 0.6em;
    min-width: 0;
    font-size: var(--text-small);
  }
</style>
