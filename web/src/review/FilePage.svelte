<!-- @component The review of one hand, counted from 1, of the file that this tab has open. -->
<script lang="ts">
  import type { Seat } from "$lib/cards";
  import Page from "$lib/ui/Page.svelte";
  import OpenFile from "./OpenFile.svelte";
  import { openedRecords } from "./opened";
  import Review from "./Review.svelte";

  let { id }: { id: string } = $props();

  const records = openedRecords();
  const record = $derived(records[Number(id) - 1]);
  const others = records.map((_, index) => ({ number: index + 1, href: `/file/${index + 1}` }));
  let seat = $state<Seat | null>(null);
</script>

{#if record}
  {#key seat}
    <Review source={{ kind: "file", record, seat }} {others} onseat={(next) => (seat = next)} />
  {/key}
{:else}
  <Page title="Review" back="/progress">
    <div class="stack">
      <p>No file is open in this tab.</p>
      <OpenFile />
    </div>
  </Page>
{/if}
