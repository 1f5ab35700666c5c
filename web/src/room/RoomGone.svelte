<!-- @component The page for a room that will not let this person in. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
  import type { GoneReason } from "$lib/wire";

  const KEPT = "Hands that you finished are still on your progress page.";
  const WORDS: Record<GoneReason, { title: string; text: string; retry?: string }> = {
    unknown: {
      title: "This room is not here",
      text: "It may have been deleted, or have expired after a long quiet spell, or the link may be cut short.",
    },
    expired: {
      title: "This room has expired",
      text: `Nobody played here for a long time. ${KEPT}`,
    },
    erased: {
      title: "Your data has been deleted",
      text: "You deleted it in another tab or on another device, with all your games and hands.",
    },
    locked: {
      title: "This room is locked",
      text: "The host has closed it to newcomers. Ask them to unlock it, then try again.",
      retry: "Try again",
    },
    private: {
      title: "This is a solo game",
      text: "Its player can open it to friends from the table's menu. If it is your own game, move to this device from Settings on the one where you started it.",
      retry: "Try again",
    },
    full: {
      title: "This room is full",
      text: "Every seat is taken, and there is no space left to watch.",
      retry: "Try again",
    },
    removed: { title: "You are no longer in this room", text: `The host removed you. ${KEPT}` },
    left: { title: "You have left this table", text: KEPT },
  };

  let { reason }: { reason: GoneReason } = $props();

  const words = $derived(WORDS[reason]);
</script>

<Page title={words.title} back="/">
  <div class="stack">
    <p>{words.text}</p>
    {#if words.retry}
      <Button variant="primary" onclick={() => location.reload()}>{words.retry}</Button>
    {/if}
    <Button variant={words.retry ? "secondary" : "primary"} href="/">Go to the home page</Button>
    <Button href="/join">Join with a code</Button>
  </div>
</Page>
