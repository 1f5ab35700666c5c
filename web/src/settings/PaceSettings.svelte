<script lang="ts">
  import { settings } from "$lib/settings.svelte";
  import Choice from "$lib/ui/Choice.svelte";
  import Toggle from "$lib/ui/Toggle.svelte";
  import { t } from "$lib/words";
  import LanguageChoice from "./LanguageChoice.svelte";
</script>

<LanguageChoice />

<Toggle
  label={t("settings-large-print")}
  hint={t("settings-bigger-text-jumbo")}
  bind:checked={settings.largePrint}
/>
<Choice
  label={t("settings-speed")}
  bind:value={settings.speed}
  options={[
    { value: "relaxed", label: t("settings-relaxed") },
    { value: "normal", label: t("settings-normal") },
    { value: "fast", label: t("settings-fast") },
    { value: "instant", label: t("settings-instant"), hint: t("settings-no-pauses-use") },
  ] as const}
/>
<Toggle label={t("settings-sound")} bind:checked={settings.sound} />
