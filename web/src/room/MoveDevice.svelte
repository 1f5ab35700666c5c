<!-- @component Makes the private link that gives another device this player's games and seats. -->
<script lang="ts">
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import type { LinkOut } from "$lib/wire";
  import { Attempt } from "./attempt.svelte";
  import Problem from "./Problem.svelte";
  import ShareLink from "./ShareLink.svelte";

  const making = new Attempt();
  let offer = $state<LinkOut>();

  function refresh() {
    return making.run(async () => (offer = await api.post<LinkOut>("/api/transfer")));
  }
</script>

<section class="panel stack">
  <h2>Another device</h2>
  <p class="muted">Carry on with your games, seats and progress on another phone or computer.</p>
  {#if offer}
    <ShareLink label="Private link" {offer} {refresh}>
      <b>Keep it to yourself.</b>
      Whoever opens it plays as you and sees your cards. It works once, within an hour.
    </ShareLink>
  {:else}
    <Button icon="lock" disabled={making.busy} onclick={refresh}>Make a private link</Button>
    <Button href="/move" variant="quiet">Paste a private link</Button>
  {/if}
  <Problem attempt={making} />
</section>
