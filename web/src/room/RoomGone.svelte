<!-- @component The page for a room that will not let this person in. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
  import type { GoneReason } from "$lib/wire";
  import { t } from "$lib/words";

  const kept = $derived(t("room-hands-finished-still"));
  const WORDS: Record<GoneReason, { title: string; text: string; retry?: string }> = $derived({
    unknown: {
      title: t("room-room-not-here"),
      text: t("room-may-deleted-expired"),
    },
    expired: {
      title: t("room-room-expired"),
      text: `${t("room-nobody-played-here")} ${kept}`,
    },
    erased: {
      title: t("room-data-deleted"),
      text: t("room-deleted-another-tab"),
    },
    locked: {
      title: t("room-room-locked"),
      text: t("room-host-closed-newcomers"),
      retry: t("ui-try-again"),
    },
    private: {
      title: t("room-solo-game"),
      text: t("room-player-can-open"),
      retry: t("ui-try-again"),
    },
    full: {
      title: t("room-room-full"),
      text: t("room-every-seat-taken-there"),
      retry: t("ui-try-again"),
    },
    removed: { title: t("room-no-longer-room"), text: `${t("room-host-removed")} ${kept}` },
    left: { title: t("room-left-table"), text: kept },
  });

  let { reason }: { reason: GoneReason } = $props();

  const words = $derived(WORDS[reason]);
</script>

<Page title={words.title} back="/">
  <div class="stack">
    <p>{words.text}</p>
    {#if words.retry}
      <Button variant="primary" onclick={() => location.reload()}>{words.retry}</Button>
    {/if}
    <Button variant={words.retry ? "secondary" : "primary"} href="/">{t("ui-go-home-page")}</Button>
    <Button href="/join">{t("room-join-code")}</Button>
  </div>
</Page>
