<!-- @component Says which entry the next key corrects, and offers the other ways to put it right. -->
<script lang="ts">
  import { cardText } from "$lib/cards";
  import Button from "$lib/ui/Button.svelte";
  import Prose from "../coach/Prose.svelte";
  import { SIZES } from "./entries";
  import { cardAt, type Edit, type Scene } from "./keys";
  import Note from "./Note.svelte";
  import type { Tap } from "./outbox.svelte";

  interface Props {
    edit: Edit;
    scene: Scene;
    send: (tap: Tap) => void;
    onedit: (edit: Edit | null) => void;
  }
  let { edit, scene, send, onedit }: Props = $props();

  const PLACES = { dealt: "in your hand", passed: "that you passed", received: "you received" };

  const question = $derived.by(() => {
    if (edit.action === "swap")
      return `Which card did you tap instead of the ${cardText(edit.card)}?`;
    const { part, place } = edit.spot;
    const card = cardAt(scene.entries, edit.spot);
    const where = part === "plays" ? `in trick ${Math.floor(place / 4) + 1}` : PLACES[part];
    const entry = `the ${card ? cardText(card) : "unseen card"} ${where}`;
    return edit.action === "insert"
      ? `Tap the card that fell just before ${entry}.`
      : `Tap the right card in place of ${entry}.`;
  });
</script>

<Note label="Correction">
  <p><b><Prose text={question} /></b></p>
  <p class="muted">Everything entered after it is kept.</p>
  {#snippet actions()}
    {#if edit.action === "change"}
      {const { spot } = $derived(edit)}
      <Button onclick={() => send({ type: "remove", spot })}>Remove it</Button>
      {#if spot.part === "plays" && scene.entries.plays.length < SIZES.plays}
        <Button onclick={() => onedit({ action: "insert", spot })}>Add one before it</Button>
      {/if}
    {/if}
    <Button onclick={() => onedit(null)}>Cancel</Button>
  {/snippet}
</Note>
