<script lang="ts">
  import { aimLink, followLink, route } from "$lib/router.svelte";
  import { motionReduced, settings } from "$lib/settings.svelte";
  import { STATIC } from "$lib/site";
  import { offlinePlay } from "$lib/transport";
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
  import { findPage } from "./pages";
  import Detour from "./room/Detour.svelte";

  const page = $derived(findPage(route.path));

  if (STATIC || offlinePlay.on) void import("./offline/start").then(({ start }) => start());

  $effect.pre(() => {
    const { dataset } = document.documentElement;
    dataset.theme = settings.theme;
    dataset.deck = settings.fourColour ? "four-colour" : "two-colour";
    dataset.print = settings.largePrint ? "large" : "normal";
    dataset.motion = motionReduced() ? "reduced" : "full";
  });
</script>

<svelte:document onclick={followLink} onpointerover={aimLink} onfocusin={aimLink} />

<Detour />
{#key page}
  {#await page.load() then { default: Content }}
    <Content id={page.id} />
  {:catch}
    <Page title="This page did not load">
      <p>Check your connection. Your games are safe.</p>
      <Button variant="primary" onclick={() => location.reload()}>Try again</Button>
    </Page>
  {/await}
{/key}
