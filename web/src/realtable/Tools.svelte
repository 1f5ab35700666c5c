<!-- @component The row under the keys. Typing anywhere on the page goes to its text box. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import type { Desk } from "./desk.svelte";

  let { desk }: { desk: Desk } = $props();

  let box: HTMLInputElement;
  const undoable = $derived(desk.table.can_undo || !desk.settled);

  function undo() {
    if (desk.edit || desk.asking) desk.edit = desk.asking = null;
    else if (undoable) desk.send({ type: "undo" });
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const { edit, typed: text } = desk;
    if (!text.trim()) return;
    desk.typed = "";
    const spot = edit?.action === "change" || edit?.action === "insert" ? edit.spot : null;
    desk.send({ type: "typed", text, spot, before: edit?.action === "insert" });
  }

  function shortcut(event: KeyboardEvent) {
    if (document.querySelector("dialog[open]") || event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      if (event.key !== "z" || desk.typed) return;
      event.preventDefault();
      undo();
    } else if (event.key === "Escape") desk.edit = desk.asking = desk.remark = null;
    else if (/^\S$/u.test(event.key)) box.focus();
  }
</script>

<svelte:window onkeydown={shortcut} />

<div>
  <Button icon="undo" aria-disabled={!undoable} onclick={undo}>Undo</Button>
  <form onsubmit={submit}>
    <input
      bind:this={box}
      bind:value={desk.typed}
      aria-label="Type cards"
      placeholder="Type cards"
      maxlength="500"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="enter"
    />
  </form>
  <Button aria-disabled={!desk.unseen} onclick={() => desk.unseen && desk.send(desk.unseen)}>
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
    padding-inline: 0.7em;
  }
  form {
    flex: 1;
    min-width: 0;
  }
  input {
    width: 100%;
    padding-inline: 0.5rem;
    border-color: var(--line);
    border-radius: 12px;
  }
  ::placeholder {
    color: var(--muted);
  }
</style>
