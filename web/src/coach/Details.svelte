<!-- @component All that the coach has to say, and its settings, in a sheet. -->
<script lang="ts">
  import Sheet from "$lib/ui/Sheet.svelte";
  import Toggle from "$lib/ui/Toggle.svelte";
  import type { AdviceOut, MemoryOut, PlanOut } from "$lib/wire";
  import { t } from "$lib/words";
  import CoachSettings from "./CoachSettings.svelte";
  import Memory from "./Memory.svelte";
  import Options from "./Options.svelte";
  import Plan from "./Plan.svelte";
  import PlanTitle from "./PlanTitle.svelte";
  import { preferences } from "./preferences.svelte";

  interface Props {
    plan: PlanOut | null;
    alert?: string | null;
    memory?: MemoryOut;
    advice: AdviceOut | null;
    /** Advice comes unasked here, so only the memory panel can be switched. */
    always: boolean;
    onclose: () => void;
  }
  let { plan, alert, memory, advice, always, onclose }: Props = $props();
</script>

<Sheet title={advice ? t("coach-your-options") : t("coach-your-coach")} {onclose}>
  <div class="stack">
    {#if plan}
      <div class="panel"><PlanTitle {plan} /><Plan {plan} /></div>
    {/if}
    {#if alert}<p>{alert}</p>{/if}
    {#if advice}
      <Options {advice} />
      {#if advice.doubt}<p class="muted">{advice.doubt}</p>{/if}
    {/if}
    {#if memory}
      <h3>{t("coach-still-out")}</h3>
      <Memory {memory} />
    {/if}
    <h3>{t("ui-settings")}</h3>
    {#if always}
      <Toggle label={t("coach-memory-panel")} bind:checked={preferences.memory} />
    {:else}
      <CoachSettings />
    {/if}
  </div>
  {#snippet footer()}
    <Toggle label={t("coach-show-the-numbers")} bind:checked={preferences.numbers} />
  {/snippet}
</Sheet>
