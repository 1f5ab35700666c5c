<!--
@component A modal dialog: a bottom sheet on a phone, centred elsewhere. Use `bind:open`, or
mount it with `open` and remove it in `onclose`. `footer` holds actions that never scroll away.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../words";
  import Button from "./Button.svelte";

  interface Props {
    open?: boolean;
    title: string;
    onclose?: () => void;
    children: Snippet;
    footer?: Snippet;
  }
  let { open = $bindable(true), title, onclose, children, footer }: Props = $props();

  const heading = $props.id();
  let dialog: HTMLDialogElement;

  $effect(() => {
    if (open && !dialog.open) dialog.showModal();
    else if (!open) dialog.close();
  });

  function closed() {
    if (dialog?.open) return;
    open = false;
    onclose?.();
  }
</script>

<dialog
  bind:this={dialog}
  class="paper"
  aria-labelledby={heading}
  onclose={closed}
  onclick={(event) => event.target === dialog && dialog.close()}
>
  {#if open}
    <header>
      <h2 id={heading}>{title}</h2>
      <Button
        variant="quiet"
        icon="close"
        aria-label={t("ui-close")}
        onclick={() => dialog.close()}
      />
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="body" tabindex="0">{@render children()}</div>
    {#if footer}<footer>{@render footer()}</footer>{/if}
  {/if}
</dialog>

<style>
  dialog {
    flex-direction: column;
    width: min(100%, 30rem);
    max-width: none;
    max-height: 92dvh;
    margin: auto auto 0;
    padding: 0 0 env(safe-area-inset-bottom);
    border: 0;
    border-radius: 22px 22px 0 0;
    background: var(--bg);
    box-shadow: 0 0 40px rgb(0 0 0 / 0.35);
    font: 1rem/1.45 var(--font);
    text-align: start;
  }
  dialog[open] {
    display: flex;
    animation: rise 0.22s ease-out;
  }
  dialog::backdrop {
    background: rgb(4 14 11 / 0.55);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 10px 10px 3px var(--gutter);
  }
  h2 {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .body {
    padding: 5px var(--gutter) var(--gutter);
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    padding: 12px var(--gutter);
    border-top: 1px solid var(--line);
  }
  footer > :global(*) {
    flex: 1 1 auto;
  }
  @media (min-width: 34rem) {
    dialog {
      margin: auto;
      border-radius: 22px;
    }
  }
  @keyframes rise {
    from {
      translate: 0 2rem;
    }
  }
</style>
