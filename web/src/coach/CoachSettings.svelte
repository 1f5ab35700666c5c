<!-- @component How much the coach says. The choices are kept in this browser. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import Choice from "$lib/ui/Choice.svelte";
  import Toggle from "$lib/ui/Toggle.svelte";
  import { t } from "$lib/words";
  import { preferences, type Mode } from "./preferences.svelte";

  const MODES: { value: Mode; label: string; hint: string }[] = $derived([
    { value: "off", label: t("coach-off"), hint: t("coach-coach-says-nothing") },
    { value: "hints", label: t("coach-on-request"), hint: t("coach-advice-when-tap") },
    { value: "warn", label: t("coach-warn-me"), hint: t("coach-hints-check-before") },
    { value: "always", label: t("coach-always"), hint: t("coach-advice-every-turn") },
  ]);
  const off = $derived(preferences.mode === "off");
  const learned = $derived(preferences.learned.length);
</script>

<div class="stack">
  <Choice label={t("coach-advice")} options={MODES} bind:value={preferences.mode} />
  <Toggle
    label={t("coach-lessons")}
    hint={t("coach-each-rule-once")}
    disabled={off}
    bind:checked={preferences.lessons}
  />
  <Toggle
    label={t("coach-memory-panel")}
    hint={t("coach-cards-still-out")}
    disabled={off}
    bind:checked={preferences.memory}
  />
  <div class="reset">
    <span class="muted" role="status">{t("coach-learned", { count: learned })}</span>
    <Button onclick={() => (preferences.learned = [])}>{t("coach-reset-lessons")}</Button>
  </div>
</div>

<style>
  .reset {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem 1rem;
  }
</style>
