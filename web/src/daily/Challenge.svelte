<!-- @component The link that has a friend play one of the player's hands. `open` if there is one. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import type { LinkOut } from "$lib/wire";
  import { rich, t } from "$lib/words";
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
  <ShareLink label={t("daily-challenge-link")} {offer} refresh={make}>
    <Rich text={rich("daily-whoever-opens-plays")} href="/par/{hand}" />
  </ShareLink>
  <Button disabled={linking.busy} onclick={stop}>{t("daily-withdraw-the-challenge")}</Button>
{:else}
  <Button icon="people" disabled={linking.busy} onclick={make}>
    {t("daily-challenge-a-friend")}
  </Button>
{/if}
<Problem attempt={linking} />
