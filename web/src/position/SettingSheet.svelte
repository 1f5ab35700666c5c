<!-- @component The game around a position: the totals before the hand, and the house rules. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { bySeat, SEATS } from "$lib/cards";
  import Button from "$lib/ui/Button.svelte";
  import HouseRulesForm from "$lib/ui/HouseRulesForm.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import type { SetUpOut } from "$lib/wire";
  import { t, yourName } from "$lib/words";
  import ScoreFields from "../realtable/ScoreFields.svelte";
  import Problem from "../room/Problem.svelte";
  import type { Editor } from "./editor.svelte";

  interface Props {
    editor: Editor;
    shown: SetUpOut;
    onclose: () => void;
  }
  let { editor, shown, onclose }: Props = $props();

  const form = $props.id();
  let rules = $state(untrack(() => shown.draft.rules));
  let totals = $state(untrack(() => bySeat((seat) => shown.draft.scores[SEATS.indexOf(seat)])));
  const names = $derived({ ...shown.names, S: yourName() });

  async function save(event: SubmitEvent) {
    event.preventDefault();
    const scores = SEATS.map((seat) => totals[seat]) as SetUpOut["draft"]["scores"];
    if (await editor.change(() => ({ rules, scores }))) onclose();
  }
</script>

<Sheet title={t("position-score-and-rules")} {onclose}>
  <form id={form} class="stack" onsubmit={save}>
    <ScoreFields legend={t("position-totals-before-hand")} {names} minus bind:scores={totals} />
    <Problem attempt={editor.editing} />
    <HouseRulesForm bind:rules />
  </form>
  {#snippet footer()}<Button variant="primary" type="submit" {form}>
      {t("ui-save")}
    </Button>{/snippet}
</Sheet>
