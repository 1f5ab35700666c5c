<!-- @component One line: what to tap next, or why a tap came to nothing; and a short cut beside it. -->
<script lang="ts">
  import type { Card } from "$lib/cards";
  import Button from "$lib/ui/Button.svelte";
  import type { TableModel } from "./model.svelte";
  import { promptFor } from "./keys";
  import type { Tap } from "./outbox.svelte";

  let { model, suggested }: { model: TableModel; suggested: Card[] } = $props();

  const { table, scene, remark } = $derived(model);
  const quiet = $derived(model.edit || model.problem || !model.settled);
  const doubt = $derived(!quiet && scene.stage === "plays" ? table.doubt : null);
  const unscored = $derived(
    scene.stage === "done" || !scene.entries.dealt.length ? model.unscored : null,
  );
  const notice = $derived(
    remark?.text ??
      doubt?.text ??
      (unscored === null ? null : `Hand ${unscored + 1} has no scores yet.`),
  );
  const text = $derived(notice ?? (model.edit ? "Correcting" : promptFor(scene, table.names)));
  const offers: [string, Tap][] = $derived.by(() => {
    if (remark) return remark.tap ? [["Enter it anyway", remark.tap]] : [];
    if (doubt?.acceptance)
      return [["No: misplay", { type: "accept", card: doubt.acceptance.card }]];
    if (unscored !== null) return [["Go back to it", { type: "open", deal: unscored }]];
    if (model.edit || model.problem) return [];
    if (model.settled && table.can_end) return [["No points left: finish", { type: "end" }]];
    if (scene.stage !== "passed" || scene.entries.passed.length) return [];
    const advised: Tap = { type: "cards", cards: suggested };
    return [
      ["Skip pass", { type: "skip-pass", skipped: true }],
      ...(suggested.length === 3 ? [["Pass as advised", advised] as [string, Tap]] : []),
    ];
  });
</script>

<div>
  <p class={{ long: text.length > 34, notice }} role="status">{text}</p>
  {#each offers.toReversed() as [label, tap] (label)}
    <Button
      size="small"
      aria-label={tap.type === "skip-pass" ? "Skip pass: these are my cards after it" : null}
      onclick={() => model.send(tap)}
    >
      {label}
    </Button>
  {/each}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 40px;
  }
  div > :global(.button) {
    flex: none;
    min-height: 40px;
    padding-inline: 0.5em;
    font-size: 0.8125rem;
  }
  p {
    flex: 1;
    margin: 0;
    padding-left: 4px;
    font-size: min(1rem, 4vw);
    font-weight: 650;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .long {
    font-size: var(--note-text, 0.8125rem);
  }
  .notice {
    color: var(--gold);
  }
</style>
