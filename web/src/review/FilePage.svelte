<!-- @component The review of one hand, counted from 1, of the file that this tab has open. -->
<script lang="ts">
  import Page from "$lib/ui/Page.svelte";
  import { t } from "$lib/words";
  import OpenFile from "./OpenFile.svelte";
  import { opened } from "./opened.svelte";
  import Review from "./Review.svelte";

  let { id }: { id: string } = $props();

  const record = $derived(opened.records[Number(id) - 1]);
  const others = $derived(
    opened.records.map((_, index) => ({ number: index + 1, href: `/file/${index + 1}` })),
  );
</script>

{#if record}
  {#key opened.seat}
    <Review
      source={{ kind: "file", record, seat: opened.seat }}
      {others}
      onseat={(seat) => (opened.seat = seat)}
    />
  {/key}
{:else}
  <Page title={t("study-review")} back="/progress">
    <section class="panel stack">
      <h2>{t("study-choose-a-file")}</h2>
      <p>
        {t("study-hand-game-was")}
      </p>
      <OpenFile />
    </section>
  </Page>
{/if}
