<!-- @component The coach at a physical game. -->
<script lang="ts">
  import { onMount } from "svelte";
  import courts from "virtual:courts";
  import Page from "$lib/ui/Page.svelte";
  import { t } from "$lib/words";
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

<svelte:head><title>{t("page-title", { title: t("ui-real-table") })}</title></svelte:head>
<svelte:window ononline={() => outbox.sync()} />
<svelte:document onvisibilitychange={() => document.hidden || outbox.sync()} />

{#if outbox.table}
  <Screen {model} />
{:else if outbox.trouble}
  <Page title={t("ui-real-table")} back="/">
    <p role="status">{outbox.trouble} {t("real-trying-again")}</p>
  </Page>
{/if}
