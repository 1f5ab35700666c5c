<!-- @component The link that has a friend play one of the player's hands. `open` if there is one. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import type { LinkOut } from "$lib/wire";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import ShareLink from "../room/ShareLink.svelte";

  let { hand, open }: { hand: string; open: boolean } = $props();

  const linking = new Attempt();
  const path = $derived(`/api/hands/${hand}/challenge`);
  let offer = $state<LinkOut>();

  const make = () => linking.run(async () => (offer = await api.post<LinkOut>(path)));
  const stop = () => linking.run(async () => (offer = await api.delete<undefined>(path)));

  onMount(() => {
    if (open) void make();
  });
</script>

{#if offer}
  <ShareLink label="Challenge link" {offer} refresh={make}>
    Whoever opens it plays your cards, and only then sees how you did.
    <a href="/par/{hand}">Their results</a> appear beside yours.
  </ShareLink>
  <Button disabled={linking.busy} onclick={stop}>Withdraw the challenge</Button>
{:else}
  <Button icon="people" disabled={linking.busy} onclick={make}>Challenge a friend</Button>
{/if}
<Problem attempt={linking} />
