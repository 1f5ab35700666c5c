<!-- @component The coach at a physical game. -->
<script lang="ts">
  import { onMount } from "svelte";
  import courts from "virtual:courts";
  import Page from "$lib/ui/Page.svelte";
  import { stayAwake } from "./awake";
  import { TableModel } from "./model.svelte";
  import Screen from "./Screen.svelte";

  const model = new TableModel();
  const { outbox } = model;

  onMount(stayAwake);
  onMount(() => {
    outbox.sync();
    // Fetched now, as the connection may be down by the time they are played.
    for (const picture of Object.values(courts)) if (picture) new Image().src = picture;
    return () => outbox.stop();
  });
</script>

<svelte:head><title>Real table · Hearts</title></svelte:head>
<svelte:window ononline={() => outbox.sync()} />
<svelte:document onvisibilitychange={() => document.hidden || outbox.sync()} />

{#if outbox.table}
  <Screen {model} />
{:else if outbox.trouble}
  <Page title="Real table" back="/">
    <p role="status">{outbox.trouble} Trying again…</p>
  </Page>
{/if}
