<!-- @component The game's score sheet, with a link to each hand's review. -->
<script lang="ts">
  import { sheetNote } from "$lib/remarks";
  import { ownFace } from "$lib/settings.svelte";
  import ScoreSheet from "$lib/ui/ScoreSheet.svelte";
  import { t } from "$lib/words";
  import { ME } from "./entries";
  import { personOf } from "./keys";
  import type { TableModel } from "./model.svelte";
  import { any } from "./scoring";

  let { model }: { model: TableModel } = $props();

  const { names, carried, totals } = $derived(model.table);
  const rows = $derived([
    ...(any(carried) ? [{ scores: carried, label: t("real-row-earlier") }] : []),
    ...model.rows.flatMap((row, deal) => {
      const { scores, moon, review, penalty } = row;
      const note = scores ? sheetNote({ ...row, scores }, row.rules, personOf(names)) : "";
      const href = review && `/review/${review}`;
      const label = Object.values(penalty).some((points) => points < 0)
        ? t("real-row-change")
        : t("real-row-penalty");
      return [
        ...(scores ? [{ scores, moon, href, note, label: `${deal + 1}` }] : []),
        ...(any(penalty) ? [{ scores: penalty, label }] : []),
      ];
    }),
  ]);
</script>

<ScoreSheet {names} players={{ [ME]: { face: ownFace() } }} {rows} {totals} first={ME} />
