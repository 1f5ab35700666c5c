<!-- @component How much the coach says. The choices are kept in this browser. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import Choice from "$lib/ui/Choice.svelte";
  import Toggle from "$lib/ui/Toggle.svelte";
  import { counted } from "$lib/words";
  import { preferences, type Mode } from "./preferences.svelte";

  const MODES: { value: Mode; label: string; hint: string }[] = [
    { value: "off", label: "Off", hint: "The coach says nothing." },
    { value: "hints", label: "On request", hint: "Advice when you tap Hint." },
    { value: "warn", label: "Warn me", hint: "Hints, and a check before a big mistake." },
    { value: "always", label: "Always", hint: "Advice on every turn." },
  ];
  const off = $derived(preferences.mode === "off");
  const learned = $derived(preferences.learned.length);
</script>

<div class="stack">
  <Choice label="Advice" options={MODES} bind:value={preferences.mode} />
  <Toggle
    label="Lessons"
    hint="Each rule, once, when it first comes up."
    disabled={off}
    bind:checked={preferences.lessons}
  />
  <Toggle
    label="Memory panel"
    hint="The cards still out, and who has run out of a suit."
    disabled={off}
    bind:checked={preferences.memory}
  />
  <div class="reset">
    <span class="muted" role="status">{counted(learned, "lesson")} learned</span>
    <Button onclick={() => (preferences.learned = [])}>Reset lessons</Button>
  </div>
</div>

<style>
  .reset {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
  }
</style>
