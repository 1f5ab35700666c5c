<!-- @component The choice of language. It is saved only once that language has been downloaded. -->
<script lang="ts">
  import { languageFor, LANGUAGES } from "$lib/language/current.svelte";
  import { switchTo } from "$lib/language/switching";
  import { settings } from "$lib/settings.svelte";
  import Choice from "$lib/ui/Choice.svelte";
  import { t } from "$lib/words";

  let chosen = $derived(settings.language);
  let failed = $state(false);

  /** In the language itself, so that its readers find it among words that they cannot read. */
  function nameOf(code: string): string {
    const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
    return name[0].toLocaleUpperCase(code) + name.slice(1);
  }

  async function choose(setting: string) {
    failed = false;
    try {
      await switchTo(languageFor(setting));
      if (chosen === setting) settings.language = setting;
    } catch {
      [chosen, failed] = [settings.language, true];
    }
  }
</script>

{#if LANGUAGES.length > 1}
  <Choice
    label={t("settings-language")}
    options={[
      { value: "", label: t("settings-language-automatic") },
      ...LANGUAGES.map((value) => ({ value, label: nameOf(value), lang: value })),
    ]}
    bind:value={chosen}
    onchange={choose}
  />
  {#if failed}<p class="error" role="alert">{t("settings-language-failed")}</p>{/if}
{/if}
