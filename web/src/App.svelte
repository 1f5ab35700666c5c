<script lang="ts">
  import { untrack } from "svelte";
  import { language, languageFor } from "$lib/language/current.svelte";
  import { switchTo } from "$lib/language/switching";
  import { aimLink, followLink, route } from "$lib/router.svelte";
  import { motionReduced, settings } from "$lib/settings.svelte";
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
  import { t } from "$lib/words";
  import { findPage } from "./pages";
  import Detour from "./room/Detour.svelte";

  const page = $derived(findPage(route.path));

  /** These follow a change of language by themselves. Any other page is fetched again. */
  const live = $derived(/^\/(t|settings)\b/.test(route.path));
  const visit = $derived([page, live || language.code]);

  /** The setting may be changed in another tab, and the browser's language at any time. */
  function followSetting() {
    const wanted = languageFor(settings.language);
    untrack(() => switchTo(wanted)).catch(() => {});
  }
  $effect(followSetting);

  $effect.pre(() => {
    const { dataset } = document.documentElement;
    dataset.theme = settings.theme;
    dataset.deck = settings.fourColour ? "four-colour" : "two-colour";
    dataset.print = settings.largePrint ? "large" : "normal";
    dataset.motion = motionReduced() ? "reduced" : "full";
  });
</script>

<svelte:window onlanguagechange={followSetting} ononline={followSetting} />
<svelte:document onclick={followLink} onpointerover={aimLink} onfocusin={aimLink} />

<Detour />
{#key visit}
  {#await page.load() then { default: Content }}
    <Content id={page.id} />
  {:catch}
    <Page title={t("ui-page-did-not")}>
      <p>{t("ui-check-connection-games")}</p>
      <Button variant="primary" onclick={() => location.reload()}>{t("ui-try-again")}</Button>
    </Page>
  {/await}
{/key}
