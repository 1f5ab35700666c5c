<!-- @component Says which entry the next key corrects, and offers the other ways to put it right. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import { t } from "$lib/words";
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

  const question = $derived.by(() => {
    if (edit.action === "swap") return t("real-which-card-did", { card: edit.card });
    const { part, place } = edit.spot;
    const card = cardAt(scene.entries, edit.spot);
    const trick = Math.floor(place / 4) + 1;
    const { action } = edit;
    if (!card) return t("real-correct-unseen", { action, trick });
    return t("real-correct", { action, card, part, trick });
  });
</script>

<Note label={t("real-correction")}>
  <p><b><Prose text={question} /></b></p>
  <p class="muted">{t("real-everything-entered-after")}</p>
  {#snippet actions()}
    {#if edit.action === "change"}
      {const { spot } = $derived(edit)}
      <Button onclick={() => send({ type: "remove", spot })}>{t("real-remove-it")}</Button>
      {#if spot.part === "plays" && scene.entries.plays.length < SIZES.plays}
        <Button onclick={() => onedit({ action: "insert", spot })}>
          {t("real-add-one-before")}
        </Button>
      {/if}
    {/if}
    <Button onclick={() => onedit(null)}>{t("ui-cancel")}</Button>
  {/snippet}
</Note>
