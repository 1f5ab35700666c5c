<!-- @component Opens a downloaded hand or game for review. -->
<script lang="ts">
  import { navigate } from "$lib/router.svelte";
  import Button from "$lib/ui/Button.svelte";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import { keepOpened } from "./opened";
  import { readFile } from "./requests";

  const opening = new Attempt();
  let input: HTMLInputElement;

  async function open() {
    const file = input.files?.[0];
    if (!file) return;
    const read = await opening.run(async () => keepOpened(await readFile(file)));
    // Otherwise choosing the same file again, once mended, would not count as a change.
    input.value = "";
    if (read) navigate("/file/1");
  }
</script>

<input bind:this={input} type="file" hidden onchange={open} />
<Button icon="up" disabled={opening.busy} onclick={() => input.click()}>
  Open a saved hand or game
</Button>
<Problem attempt={opening} />
