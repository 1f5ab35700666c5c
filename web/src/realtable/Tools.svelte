<!-- @component The row under the keys. Typing anywhere on the page goes to its text box. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import { t } from "$lib/words";
  import type { TableModel } from "./model.svelte";
  import { saved } from "./outbox.svelte";

  let { model, roomy }: { model: TableModel; roomy: boolean } = $props();

  let box: HTMLTextAreaElement;

  function submitOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    submit();
  }

  function submit() {
    const [edit, text] = [model.edit, saved.typed];
    if (!text.trim()) return;
    saved.typed = "";
    if (edit?.action === "swap") model.send({ type: "typed", text, should_be: edit.card });
    else model.send({ type: "typed", text, spot: edit?.spot, before: edit?.action === "insert" });
  }

  function shortcut(event: KeyboardEvent) {
    if (document.querySelector("dialog[open]") || event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      if (event.key === "v") box.focus();
      if (event.key !== "z" || saved.typed) return;
      event.preventDefault();
      model.undo();
    } else if (event.key === "Escape") model.cancel();
    else if (/^\S$/u.test(event.key)) box.focus();
  }
</script>

<svelte:window onkeydown={shortcut} />

<div>
  <Button icon="undo" aria-disabled={!model.undoable} onclick={model.undo}>{t("ui-undo")}</Button>
  <!-- A hand that is pasted often has a line for each suit, which a one-line box would lose. -->
  <textarea
    rows="1"
    onkeydown={submitOnEnter}
    bind:this={box}
    bind:value={saved.typed}
    aria-label={t("real-type-cards")}
    placeholder={roomy ? t("real-type-cards-then") : t("real-type-cards")}
    maxlength="500"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    enterkeyhint="enter"></textarea>
  {#if saved.typed.includes("\n")}
    <Button variant="primary" onclick={submit}>{t("real-enter")}</Button>
  {:else}
    <Button aria-disabled={!model.unseen} onclick={() => model.unseen && model.send(model.unseen)}>
      {t("real-didnt-see-it")}
    </Button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  div > :global(.button) {
    flex: auto;
    min-height: var(--tool-height, 44px);
    padding-inline: 0.6em;
    font-size: var(--text-small);
  }
  textarea {
    field-sizing: content;
    flex: 99 1 6.6rem;
    align-content: center;
    width: 0;
    min-height: var(--tool-height, 44px);
    max-height: 8rem;
    padding: 0 0.5rem;
    overflow-x: hidden;
    border-color: var(--line);
    border-radius: 12px;
    outline-offset: -2px;
    resize: none;
    white-space: pre;
  }
  ::placeholder {
    color: var(--muted);
  }
</style>
