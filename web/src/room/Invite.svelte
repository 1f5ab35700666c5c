<!-- @component The ways into a room: its link, QR code and short code. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import type { InviteOut, Snapshot } from "$lib/wire";
  import { rich, t } from "$lib/words";
  import { Attempt } from "./attempt.svelte";
  import Problem from "./Problem.svelte";
  import ShareLink from "./ShareLink.svelte";

  let { room }: { room: Snapshot } = $props();

  const loading = new Attempt();
  let invite = $state<InviteOut>();

  function refresh() {
    return loading.load(async () => {
      invite = await api.get<InviteOut>(`/api/rooms/${room.room}/invite`);
    });
  }
  onMount(() => void refresh());
</script>

<!-- The address can change while the host is in another window, as when a tunnel closes. -->
<svelte:window onfocus={refresh} />

{#if room.locked}<p class="muted">{t("room-room-locked-so")}</p>{/if}
{#if invite}
  <ShareLink label={t("room-invite-link")} offer={invite} {refresh}>
    <span class="muted">{t("room-room-code")}</span>
    <b>{invite.code}</b>
    <small class="muted">
      <Rich
        text={rich("room-type-it-at", { address: invite.join_page.replace(/^https?:\/\//, "") })}
      />
    </small>
  </ShareLink>
{:else if loading.error}
  <Problem attempt={loading} />
  <Button onclick={refresh}>{t("ui-try-again")}</Button>
{:else}
  <p class="muted waiting">{t("room-getting-the-link")}</p>
{/if}

<style>
  b {
    display: block;
    font: 700 min(1.75rem, 10vw) / 1.25 var(--font-index);
    letter-spacing: 0.1em;
  }
  small {
    display: block;
    line-height: 1.3;
  }
  small :global(span) {
    display: inline-block;
    overflow-wrap: anywhere;
  }
  .waiting {
    min-height: 188px;
  }
</style>
