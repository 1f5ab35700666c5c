<!-- @component Downloading, adding to or erasing everything that is kept about the player. -->
<script lang="ts">
  import { api } from "$lib/api";
  import { addressOf, STATIC } from "$lib/site";
  import Button from "$lib/ui/Button.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import { t } from "$lib/words";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import ImportData from "./ImportData.svelte";

  const erasing = new Attempt();
  let confirming = $state(false);

  function erase() {
    void erasing.run(async () => {
      await api.delete("/api/account");
      forgetThisBrowser();
      location.assign(addressOf("/"));
    });
  }

  function forgetThisBrowser() {
    try {
      for (const storage of [localStorage, sessionStorage]) {
        const own = Object.keys(storage).filter((key) => key.startsWith("hearts."));
        for (const key of own) storage.removeItem(key);
      }
    } catch {
      // Storage is blocked, so it holds nothing.
    }
  }
</script>

<section class="panel stack">
  <h2>{t("progress-your-data")}</h2>
  <p class="muted">
    {t("progress-there-no-account")}
    {STATIC ? t("progress-games-hands-grades") : t("progress-cookie-browser-ties")}
  </p>
  <Button icon="download" href="/api/account/export" download>
    {t("progress-download-my-data")}
  </Button>
  <ImportData />
  <Button variant="danger" onclick={() => (confirming = true)}>
    {t("progress-delete-my-data")}
  </Button>
</section>

<Sheet bind:open={confirming} title={t("progress-delete-all-data")}>
  <p>
    {t("progress-games-progress-history")}
  </p>
  <p class="muted">
    {t("progress-friends-keep-their")}
  </p>
  <Problem attempt={erasing} />
  {#snippet footer()}
    <Button onclick={() => (confirming = false)}>{t("ui-keep-it")}</Button>
    <Button variant="danger" disabled={erasing.busy} onclick={erase}>
      {t("progress-delete-everything")}
    </Button>
  {/snippet}
</Sheet>
