<!-- @component Words and buttons in the coach's place, while there is something else to settle. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    /** Marks it as something wrong. */
    warning?: boolean;
    children: Snippet;
    actions: Snippet;
  }
  let { label, warning = false, children, actions }: Props = $props();
</script>

<section class={["paper", { warning }]} aria-label={label}>
  <div class="words" role={warning ? "alert" : "status"}>{@render children()}</div>
  <div class="actions">{@render actions()}</div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    justify-content: safe center;
    gap: 6px;
    height: 100%;
    padding: 7px 9px;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--note-text, 0.9rem);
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
    font-size: 0.875rem;
  }
</style>
