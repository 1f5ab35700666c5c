<!-- @component The row under the keys. Typing anywhere on the page goes to its text box. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import type { TableModel } from "./model.svelte";

  let { model, roomy }: { model: TableModel; roomy: boolean } = $props();

  let box: HTMLInputElement;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const { edit, typed: text } = model;
    if (!text.trim()) return;
    model.typed = "";
    if (edit?.action === "swap") model.send({ type: "typed", text, should_be: edit.card });
    else model.send({ type: "typed", text, spot: edit?.spot, before: edit?.action === "insert" });
  }

  function shortcut(event: KeyboardEvent) {
    if (document.querySelector("dialog[open]") || event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      if (event.key !== "z" || model.typed) return;
      event.preventDefault();
      model.undo();
    } else if (event.key === "Escape") model.edit = model.asking = model.remark = null;
    else if (/^\S$/u.test(event.key)) box.focus();
  }
</script>

<svelte:window onkeydown={shortcut} />

<div>
  <Button icon="undo" aria-disabled={!model.undoable} onclick={model.undo}>Undo</Button>
  <form onsubmit={submit}>
    <input
      bind:this={box}
      bind:value={model.typed}
      aria-label="Type cards"
      placeholder={roomy ? "Type cards, then Enter: qs 10h, or ? for one unseen" : "Type cards"}
      maxlength="500"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="enter"
    />
  </form>
  <Button aria-disabled={!model.unseen} onclick={() => model.unseen && model.send(model.unseen)}>
    Didn't see it
  </Button>
</div>

<style>
  div {
    display: flex;
    gap: 6px;
  }
  div > :global(.button) {
    flex: none;
    min-height: var(--tool-height, 44px);
    padding-inline: 0.7em;
    font-size: min(1rem, 4.1vw);
  }
  form {
    flex: 1;
    min-width: 0;
  }
  input {
    display: block;
    width: 100%;
    height: 100%;
    min-height: 0;
    padding-block: 0;
    padding-inline: 0.5rem;
    border-color: var(--line);
    border-radius: 12px;
    outline-offset: -2px;
  }
  ::placeholder {
    color: var(--muted);
  }
</style>
