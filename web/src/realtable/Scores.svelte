<!-- @component The game's score sheet, with a link to each hand's review. -->
<script lang="ts">
  import ScoreSheet from "$lib/ui/ScoreSheet.svelte";
  import type { RealTable } from "$lib/wire";
  import { ME } from "./forecast";

  let { table }: { table: RealTable } = $props();

  const rows = $derived([
    ...(Object.values(table.carried).some(Boolean)
      ? [{ scores: table.carried, label: "Earlier" }]
      : []),
    ...table.sheet.flatMap(({ scores, moon, review }, deal) =>
      scores ? [{ scores, moon, label: `${deal + 1}`, href: review && `/review/${review}` }] : [],
    ),
  ]);
</script>

<ScoreSheet names={table.names} {rows} totals={table.totals} first={ME} />
