<!-- @component One line: what to tap next, or why a tap came to nothing; and a short cut beside it. -->
<script lang="ts">
  import type { Card } from "$lib/cards";
  import Button from "$lib/ui/Button.svelte";
  import { t } from "$lib/words";
  import type { TableModel } from "./model.svelte";
  import { promptFor } from "./keys";
  import type { Tap } from "./outbox.svelte";

  let { model, suggested }: { model: TableModel; suggested: Card[] } = $props();

  interface Offer {
    label: string;
    onclick: () => void;
    hint?: string;
  }

  const { table, scene, notice } = $derived(model);
  const doubt = $derived(!model.edit && !table.problem && scene.stage === "plays" && table.doubt);
  const unscored = $derived(
    scene.stage === "done" || !scene.entries.dealt.length ? model.unscored : null,
  );
  const warning = $derived(
    notice?.text ||
      (doubt && doubt.text) ||
      (unscored !== null && t("real-hand-no-scores", { number: unscored + 1 })),
  );
  const text = $derived(
    warning || (model.edit ? t("real-correcting") : promptFor(scene, table.names)),
  );
  const offer = (label: string, tap: Tap): Offer => ({ label, onclick: () => model.send(tap) });
  const offers: Offer[] = $derived.by(() => {
    if (notice) return notice.tap ? [offer(t("real-enter-it-anyway"), notice.tap)] : [];
    if (doubt && doubt.acceptance)
      return [offer(t("real-no-misplay"), { type: "accept", card: doubt.acceptance.card })];
    if (unscored !== null) return [offer(t("real-go-back"), { type: "open", deal: unscored })];
    if (model.edit || table.problem) return [];
    if (model.misplayed)
      return [{ label: t("real-give-a-penalty"), onclick: () => (model.sheet = "penalty") }];
    if (table.can_end) return [offer(t("real-no-points-left"), { type: "end" })];
    if (scene.stage !== "passed" || scene.entries.passed.length) return [];
    const skip = offer(t("real-skip-pass"), { type: "skip-pass", skipped: true });
    return [
      ...(suggested.length === 3
        ? [offer(t("real-pass-as-advised"), { type: "cards", cards: suggested })]
        : []),
      { ...skip, hint: t("real-skip-pass-these") },
    ];
  });
</script>

<div class="line">
  <p class={{ small: text.length > 34 || offers.length, warning }} role="status">{text}</p>
  <div class="offers">
    {#each offers as { label, hint, onclick } (label)}
      <Button size="small" aria-label={hint} {onclick}>{label}</Button>
    {/each}
  </div>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 6px;
  }
  .line {
    min-height: var(--prompt-height, 40px);
  }
  div > :global(.button) {
    min-height: 40px;
    padding-inline: 0.5em;
  }
  p {
    flex: 1 1 7.5rem;
    margin: 0;
    padding-left: 4px;
    font-weight: 650;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .small {
    font-size: var(--note-text, var(--text-small));
  }
  .warning {
    color: var(--danger);
  }
</style>
