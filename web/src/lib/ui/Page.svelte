<!--
@component The frame of a page that scrolls: a bar with a back button, the title and `actions`,
over a column of content. `back` is an address; without it the button returns whence you came.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { goBack } from "../router.svelte";
  import { t } from "../words";
  import Button from "./Button.svelte";

  interface Props {
    title: string;
    back?: string;
    wide?: boolean;
    actions?: Snippet;
    children: Snippet;
  }
  let { title, back, wide = false, actions, children }: Props = $props();
</script>

<svelte:head><title>{t("page-title", { title })}</title></svelte:head>

<header class={["felt", { wide }]}>
  <div>
    <Button
      variant="quiet"
      icon="back"
      aria-label={t("ui-back")}
      href={back}
      onclick={back ? undefined : goBack}
    />
    <h1 tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>{title}</h1>
    {@render actions?.()}
  </div>
</header>
<main class={{ wide }}>{@render children()}</main>

<style>
  header,
  main {
    --column: 40rem;
  }
  .wide {
    --column: 68rem;
  }
  header {
    padding-top: env(safe-area-inset-top);
    background: var(--felt);
  }
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
    max-width: var(--column);
    margin: auto;
    padding: 6px 8px 6px 4px;
  }
  h1 {
    flex: 1 1 min-content;
    margin: 0;
    max-width: calc(100% - 48px);
    font-size: var(--text-title);
  }
  main {
    max-width: var(--column);
    margin: auto;
    padding: 20px var(--gutter) calc(2.5rem + env(safe-area-inset-bottom));
  }
</style>
