<!-- @component Adds a file from "Download my data", made here or anywhere else, to the history. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import { t } from "$lib/words";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import { importData } from "./importing";

  const adding = new Attempt();
  let input: HTMLInputElement;
  let added = $state<number | null>(null);

  function add() {
    const file = input.files?.[0];
    if (!file) return;
    // Otherwise choosing the same file again would not count as a change.
    input.value = "";
    added = null;
    void adding.run(async () => (added = await importData(file)));
  }
</script>

<input bind:this={input} type="file" hidden onchange={add} />
<Button icon="up" disabled={adding.busy} onclick={() => input.click()}>
  {adding.busy ? t("progress-importing") : t("progress-import-downloaded-data")}
</Button>
{#if added !== null}
  <p role="status">
    {#if added}
      {t("progress-added", { count: added })}
    {:else}
      {t("progress-file-no-hands")}
    {/if}
  </p>
{/if}
<Problem attempt={adding} />
