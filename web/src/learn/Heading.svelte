<!-- @component The way back, and a title with a note after it, for the bar above the table. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import type { Snippet } from "svelte";
  import { t } from "$lib/words";

  let { back, title, children }: { back: string; title: string; children: Snippet } = $props();
</script>

<svelte:head><title>{t("page-title", { title })}</title></svelte:head>

<Button variant="quiet" icon="back" aria-label={t("ui-back")} href={back} />
<div>
  <h1>{title}</h1>
  <small class="muted">{@render children()}</small>
</div>

<style>
  div {
    flex: 1 1 min-content;
    max-width: calc(100% - 48px);
    line-height: 1.15;
  }
  /* What follows shares the last line if it can, so that a long title needs no third. */
  h1 {
    display: inline;
    margin: 0 0.25em 0 0;
    font-size: var(--text-body);
  }
  small {
    display: inline-block;
    min-width: 50%;
  }
</style>
