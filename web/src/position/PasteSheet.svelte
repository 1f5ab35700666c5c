<!-- @component Sets up a position from text. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import { t } from "$lib/words";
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

<Sheet bind:open title={t("position-type-or-paste")}>
  <div class="stack">
    <label>
      {t("position-13-cards-text")}
      <textarea bind:value={text} rows="3" {...PLAIN}></textarea>
      <small class="muted">{t("position-such-as-kj4")}</small>
    </label>
    <label>
      {t("position-cards-played-so")}
      <textarea bind:value={plays} rows="2" {...PLAIN}></textarea>
      <small class="muted">
        {t("position-order-up-turn")}
      </small>
    </label>
    <Problem attempt={reading} />
  </div>
  {#snippet footer()}
    <Button variant="primary" disabled={reading.busy || !text.trim()} onclick={read}>
      {t("position-set-it-up")}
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
