<script lang="ts">
  import { settings } from "$lib/settings.svelte";
  import Choice from "$lib/ui/Choice.svelte";
  import Toggle from "$lib/ui/Toggle.svelte";
</script>

<Toggle
  label="Large print"
  hint="Bigger text, and jumbo cards."
  bind:checked={settings.largePrint}
/>
<Choice
  label="Speed"
  bind:value={settings.speed}
  options={[
    { value: "relaxed", label: "Relaxed" },
    { value: "normal", label: "Normal" },
    { value: "fast", label: "Fast" },
    { value: "instant", label: "Instant", hint: "No pauses: use Last trick to see what fell." },
  ] as const}
/>
<Toggle label="Sound" bind:checked={settings.sound} />
