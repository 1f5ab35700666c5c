<!-- @component Names, the pass, the scores so far and house rules. All can change at any time. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { bySeat, seatsFrom } from "$lib/cards";
  import { directions, sameRules } from "$lib/house";
  import Choice from "$lib/ui/Choice.svelte";
  import HouseRulesForm from "$lib/ui/HouseRulesForm.svelte";
  import Toggle from "$lib/ui/Toggle.svelte";
  import { t } from "$lib/words";
  import type { TableModel } from "./model.svelte";
  import { ME } from "./entries";
  import FormSheet from "./FormSheet.svelte";
  import type { Tap } from "./outbox.svelte";
  import { minusPoints, playable } from "./scoring";
  import { isOver } from "./sheet";
  import ScoreFields from "./ScoreFields.svelte";

  let { model }: { model: TableModel } = $props();

  const LABELS = $derived({
    S: t("ui-your-name"),
    W: t("real-on-your-left"),
    N: t("real-across-from-you"),
    E: t("real-on-your-right"),
  });
  const { table, row } = untrack(() => ({ table: model.table, row: model.row }));
  const start = {
    names: bySeat((seat) => (table.names[seat] === table.places[seat] ? "" : table.names[seat])),
    totals: { ...table.before },
    rules: { ...table.rules },
    direction: table.entries.direction,
  };
  let names = $state({ ...start.names });
  let totals = $state({ ...start.totals });
  let rules = $state({ ...start.rules });
  let direction = $state(start.direction);

  const changed = <T,>(now: T, then: T) =>
    JSON.stringify(now) === JSON.stringify(then) ? null : now;

  const waitsForNextHand = $derived(isOver(row) && !sameRules(rules, row.rules));
  let rescore = $state(false);

  function tap(): Tap | string {
    const typed = changed({ ...totals }, start.totals);
    if (typed && model.outbox.trouble && !playable(typed, rules))
      return t("real-game-cannot-go", { target: rules.target });
    const again = waitsForNextHand && rescore;
    return {
      type: "setup",
      names: changed({ ...names }, start.names),
      totals: typed,
      rules: again || !sameRules(rules, start.rules) ? { ...rules } : null,
      direction: changed(direction, start.direction),
      rescore: again,
    };
  }
</script>

<FormSheet {model} title={t("real-this-table")} action={t("ui-save")} {tap}>
  <div class="names">
    {#each seatsFrom(ME) as seat (seat)}
      <label>
        {LABELS[seat]}
        <input
          maxlength="60"
          autocomplete="off"
          placeholder={model.table.places[seat]}
          bind:value={names[seat]}
        />
      </label>
    {/each}
  </div>
  <ScoreFields
    legend={t("real-scores-before-hand")}
    names={bySeat((seat) => names[seat].trim() || model.table.places[seat])}
    minus={minusPoints(rules)}
    bind:scores={totals}
  />
  {#if (isOver(row) && !rescore ? row.rules : rules).passing === "rotate"}
    <Choice label={t("real-this-hands-pass")} options={directions()} bind:value={direction} />
  {/if}
  <HouseRulesForm bind:rules />
  {#if waitsForNextHand}
    <Toggle
      label={t("real-score-hand-again", { number: table.deal + 1 })}
      hint={t("real-finished-so-they")}
      bind:checked={rescore}
    />
  {/if}
</FormSheet>

<style>
  .names {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(8rem, 40%), 1fr));
    gap: 0.5rem;
    font-size: 0.875rem;
  }
  input {
    width: 100%;
    font-size: 1rem;
  }
</style>
