<!--
@component A link for another device: to copy, share or scan. `children` sits beside the QR code.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { copyFrom } from "$lib/clipboard";
  import Button from "$lib/ui/Button.svelte";
  import type { LinkOut } from "$lib/wire";
  import { t } from "$lib/words";
  import Reach from "./Reach.svelte";

  interface Props {
    label: string;
    offer: LinkOut;
    /** Fetches the link again, once the server has a new address. */
    refresh: () => Promise<unknown>;
    children: Snippet;
  }
  let { label, offer, refresh, children }: Props = $props();

  let box: HTMLInputElement;
  let copied = $state<{ link: string; worked: boolean }>();

  async function copy() {
    copied = { link: offer.link, worked: await copyFrom(box) };
  }

  function share() {
    navigator.share({ title: t("game-name"), url: offer.link }).catch((error) => {
      if (error.name !== "AbortError") void copy();
    });
  }
</script>

<div class="stack">
  <Reach {offer} {refresh} />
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
        {copied?.link === offer.link && copied.worked ? t("ui-copied") : t("room-copy")}
      </span>
    </Button>
    {#if "share" in navigator}<Button
        icon="share"
        aria-label={t("ui-share")}
        onclick={share}
      />{/if}
  </div>
  {#if copied?.worked === false}
    <p class="muted" role="status">{t("room-link-selected-copy")}</p>
  {/if}
  <div class="scan">
    {#if offer.reach !== "computer"}
      <img src={offer.qr} alt={t("room-qr-code-link")} width="132" height="132" />
    {/if}
    <div>{@render children()}</div>
  </div>
</div>

<style>
  .stack {
    gap: 0.75rem;
  }
  .link,
  .scan {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
  }
  .scan {
    gap: 1rem;
  }
  .scan div {
    flex: 1 1 8rem;
    min-width: 0;
  }
  input {
    flex: 1 1 6rem;
    text-overflow: ellipsis;
  }
  img {
    flex: none;
    border: 1px solid var(--line);
    border-radius: 10px;
  }
</style>
