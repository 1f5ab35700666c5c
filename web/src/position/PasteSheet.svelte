<!-- @component Sets up a position from text. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import type { Editor } from "./editor.svelte";

  let { editor, open = $bindable() }: { editor: Editor; open: boolean } = $props();

  const PLAIN = { autocapitalize: "off", autocomplete: "off", spellcheck: false } as const;

  const reading = new Attempt();
  let text = $state("");
  let plays = $state("");

  async function read() {
    if (await reading.run(() => editor.paste(text, plays))) open = false;
  }
</script>

<Sheet bind:open title="Type or paste">
  <div class="stack">
    <label>
      Your 13 cards, or the text of a position file
      <textarea bind:value={text} rows="3" {...PLAIN}></textarea>
      <small class="muted">Such as ♠KJ4 ♥QJT4 ♦T6 ♣KJ85, or KS JS 4S QH…</small>
    </label>
    <label>
      The cards played so far, if any
      <textarea bind:value={plays} rows="2" {...PLAIN}></textarea>
      <small class="muted">
        In order, up to your turn. Give your hand as it was after the pass.
      </small>
    </label>
    <Problem attempt={reading} />
  </div>
  {#snippet footer()}
    <Button variant="primary" disabled={reading.busy || !text.trim()} onclick={read}>
      Set it up
    </Button>
  {/snippet}
</Sheet>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
  }
</style>
