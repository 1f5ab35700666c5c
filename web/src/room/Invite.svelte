<!-- @component The ways into a room: its link, QR code and short code. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import type { InviteOut, Snapshot } from "$lib/wire";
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

{#if room.locked}<p class="muted">The room is locked, so nobody new can join.</p>{/if}
{#if invite}
  <ShareLink label="Invite link" offer={invite} {refresh}>
    <span class="muted">Room code</span>
    <b>{invite.code}</b>
    <small class="muted">
      Type it at <span>{invite.join_page.replace(/^https?:\/\//, "")}</span>
    </small>
  </ShareLink>
{:else if loading.error}
  <Problem attempt={loading} />
  <Button onclick={refresh}>Try again</Button>
{:else}
  <p class="muted waiting">Getting the link…</p>
{/if}

<style>
  b {
    display: block;
    font: 700 1.75rem/1.25 var(--font-index);
    letter-spacing: 0.1em;
  }
  small {
    display: block;
    line-height: 1.3;
  }
  small span {
    display: inline-block;
    overflow-wrap: anywhere;
  }
  .waiting {
    min-height: 188px;
  }
</style>
