<!-- @component The plan in a few words. A moon or the game at stake gets a sign as well as a colour. -->
<script lang="ts">
  import Icon from "$lib/ui/Icon.svelte";
  import type { PlanOut } from "$lib/wire";
  import { t } from "$lib/words";
  import Prose from "./Prose.svelte";
  import { URGENT } from "./urgent";

  let { plan }: { plan: PlanOut } = $props();

  const sign = $derived(URGENT[plan.kind]);
</script>

<p class={{ urgent: sign }}>
  <span class="label">{plan.new ? t("coach-new-plan") : t("coach-plan")}</span>
  <Prose text={plan.title} />
  {#if sign}<Icon name={sign} size={16} />{/if}
</p>

<style>
  p {
    margin: 0;
    font-weight: 500;
  }
  .label {
    color: var(--coach-text);
    font-weight: 700;
  }
  .urgent,
  .urgent .label {
    color: var(--warn);
  }
</style>
