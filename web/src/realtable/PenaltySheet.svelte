<!-- @component Points that the table gives on top of a hand's, or in their place. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Choice from "$lib/ui/Choice.svelte";
  import Toggle from "$lib/ui/Toggle.svelte";
  import { t } from "$lib/words";
  import FormSheet from "./FormSheet.svelte";
  import type { TableModel } from "./model.svelte";
  import ScoreFields from "./ScoreFields.svelte";

  let { model }: { model: TableModel } = $props();

  const { deal: open, sheet, names } = untrack(() => model.table);
  const typed = untrack(() => model.unsavedScores);
  /** Between hands, a penalty is most likely for the one just played. */
  const between = open > 0 && sheet[open].blank;
  let deal = $state(between && !typed ? open - 1 : open);
  let points = $state({ ...sheet[untrack(() => deal)].penalty });
  let thrownIn = $state(sheet[open].thrown_in);

  /** Back to the scores that were being typed, unless the penalty has taken their place. */
  function onclose(saved: boolean) {
    if (saved && deal === open && thrownIn) model.unsavedScores = null;
    model.sheet = model.unsavedScores && "typing";
  }
</script>

<FormSheet
  {model}
  title={t("real-penalty")}
  action={t("real-save-penalty")}
  {onclose}
  tap={() => ({
    type: "penalty",
    deal: deal + model.skipped,
    points: { ...points },
    thrown_in: deal === open ? thrownIn : sheet[deal].thrown_in,
  })}
>
  {#if between}
    <Choice
      label={t("real-penalty-for")}
      options={[open - 1, open].map((value) => ({
        value,
        label: t("hand-number", { number: value + 1 }),
      }))}
      bind:value={deal}
      onchange={() => (points = { ...sheet[deal].penalty })}
    />
  {/if}
  <ScoreFields
    legend={t("real-penalty-points-hand", { number: deal + 1 })}
    {names}
    bind:scores={points}
  />
  <p class="muted">
    {t("real-they-get-line")}
  </p>
  {#if deal === open}
    <Toggle
      label={t("real-throw-hand")}
      hint={t("real-cards-then-score")}
      bind:checked={thrownIn}
    />
  {/if}
</FormSheet>
