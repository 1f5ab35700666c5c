<!--
@component A link for another device: to copy, share or scan. It says who can open it, and offers
to share a server that answers on this computer only. `children` sits beside the QR code.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import type { LinkOut } from "$lib/wire";
  import { Attempt } from "./attempt.svelte";
  import Problem from "./Problem.svelte";

  interface Props {
    label: string;
    offer: LinkOut;
    /** Fetches the link again, once the server has a new address. */
    refresh: () => Promise<unknown>;
    children: Snippet;
  }
  let { label, offer, refresh, children }: Props = $props();

  const sharing = new Attempt();
  let box: HTMLInputElement;
  let copied = $state<{ link: string; worked: boolean }>();

  async function copy() {
    const link = offer.link;
    try {
      await navigator.clipboard.writeText(link);
      copied = { link, worked: true };
    } catch {
      // Plain http has no clipboard object, but the older way still works there.
      box.focus();
      box.select();
      copied = { link, worked: document.execCommand("copy") };
    }
  }

  function share() {
    navigator.share({ title: "Hearts", url: offer.link }).catch((error) => {
      if (error.name !== "AbortError") void copy();
    });
  }

  function shareOnNetwork() {
    void sharing.run(() => api.post("/api/share").then(refresh));
  }
</script>

<div class="stack">
  {#if offer.reach === "computer"}
    <div class="warning">
      <p><Icon name="warning" /> This link works on this computer alone.</p>
      {#if offer.can_share}
        <Button variant="primary" disabled={sharing.busy} onclick={shareOnNetwork}>
          Share on this network
        </Button>
        <small>Anyone on your Wi-Fi can then reach Hearts, until you stop it.</small>
      {:else}
        <small>To let other devices in, start it with <code>hearts serve --lan</code>.</small>
      {/if}
      <Problem attempt={sharing} />
    </div>
  {/if}
  <div class="link">
    <input
      bind:this={box}
      readonly
      aria-label={label}
      value={offer.link}
      onfocus={() => box.select()}
    />
    <Button icon={copied?.link === offer.link && copied.worked ? "check" : "copy"} onclick={copy}>
      <span aria-live="polite">
        {copied?.link === offer.link && copied.worked ? "Copied" : "Copy"}
      </span>
    </Button>
    {#if "share" in navigator}<Button icon="share" aria-label="Share" onclick={share} />{/if}
  </div>
  {#if copied?.worked === false}
    <p class="muted" role="status">The link is selected. Copy it with your browser's menu.</p>
  {/if}
  <div class="scan">
    {#if offer.reach !== "computer"}
      <img src={offer.qr} alt="QR code of the link" width="132" height="132" />
    {/if}
    <div>{@render children()}</div>
  </div>
</div>

<style>
  .stack {
    gap: 0.75rem;
  }
  .warning {
    display: grid;
    gap: 0.5rem;
    padding: 0.75rem;
    border-radius: 10px;
    background: var(--surface-2);
  }
  .warning :global(p) {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin: 0;
    font-weight: 600;
  }
  .link,
  .scan {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  .scan {
    gap: 1rem;
  }
  .scan div {
    min-width: 0;
  }
  input {
    flex: 1;
    text-overflow: ellipsis;
  }
  img {
    flex: none;
    border: 1px solid var(--line);
    border-radius: 10px;
  }
</style>
