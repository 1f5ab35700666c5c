<!-- @component The home page's line on offline play: the offer, its download, or that it is ready. -->
<script lang="ts">
  import { STATIC } from "$lib/site";
  import { offlinePlay } from "$lib/transport";
  import Button from "$lib/ui/Button.svelte";
  import { t } from "$lib/words";
  import { canKeep } from "./files";
  import Progress from "./Progress.svelte";
  import { lookForUpdate, readiness } from "./readiness.svelte";

  let open = $state(false);

  const on = $derived(STATIC || offlinePlay.on);

  void lookForUpdate();

  // No hand is being played on the home page.
  $effect(() => {
    if (readiness.outdated && !open && !document.querySelector("dialog[open]")) location.reload();
  });
</script>

{#if STATIC || canKeep}
  <div class="notice">
    {#if readiness.progress !== null && !open}
      <Progress />
    {:else if readiness.ready || readiness.trouble || !on}
      <Button
        variant="quiet"
        wide
        icon={readiness.ready ? "check" : on ? "warning" : "download"}
        onclick={() => (open = true)}
      >
        {readiness.ready
          ? t("offline-ready-play-offline")
          : on
            ? t("offline-not-ready-offline")
            : t("offline-play-offline")}
      </Button>
    {/if}
  </div>
{/if}

{#if open}
  {#await import("./OfflineSheet.svelte") then { default: OfflineSheet }}
    <OfflineSheet onclose={() => (open = false)} />
  {/await}
{/if}

<style>
  .notice {
    min-height: 44px;
  }
  .notice :global(.button) {
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 500;
  }
</style>
