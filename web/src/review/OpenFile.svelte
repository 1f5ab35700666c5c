<!-- @component Opens a downloaded hand or game for review. -->
<script lang="ts">
  import { navigate, route } from "$lib/router.svelte";
  import Button from "$lib/ui/Button.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import { rich, t } from "$lib/words";
  import { Attempt } from "../room/attempt.svelte";
  import { opened } from "./opened.svelte";
  import { readFile } from "./requests";

  const opening = new Attempt();
  let input: HTMLInputElement;
  let name = $state("");

  async function open() {
    const file = input.files?.[0];
    if (!file) return;
    name = file.name;
    // Otherwise choosing the same file again, once mended, would not count as a change.
    input.value = "";
    const read = await opening.run(async () => opened.keep(await readFile(file)));
    if (read) navigate("/file/1", { replace: route.path.startsWith("/file/") });
  }
</script>

<input bind:this={input} type="file" hidden onchange={open} />
<Button icon="up" disabled={opening.busy} onclick={() => input.click()}>
  {t("study-open-saved-hand")}
</Button>
{#if opening.error}
  <p class="error" role="alert">
    <b><Rich text={rich("study-file-did-not-open", { name })} /></b>
    {opening.error}
  </p>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
