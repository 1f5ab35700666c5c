<!-- @component Where a private link leads. It asks first: opening a link must not change who you are. -->
<script lang="ts">
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
  import Toggle from "$lib/ui/Toggle.svelte";
  import type { GamesOut, HistoryOut } from "$lib/wire";
  import { t } from "$lib/words";
  import { Attempt } from "./attempt.svelte";
  import Problem from "./Problem.svelte";

  const moving = new Attempt();
  let opened = $state(location.hash.slice(1));
  // An app on an iPhone's home screen has cookies of its own, and links never open in it.
  let pasted = $state("");

  let keep = $state(true);
  let hasGames = $state(false);

  void new Attempt().load(async () => {
    const lists = ["/api/games", "/api/history"].map(api.get<GamesOut | HistoryOut>);
    hasGames = (await Promise.all(lists)).some(({ games }) => games.length);
  });

  async function move(event: SubmitEvent) {
    event.preventDefault();
    const moved = await moving.run(async () => {
      const token = opened || /\/move#(\w+)/.exec(pasted)?.[1];
      if (!token) throw new Error(t("room-not-whole-private"));
      await api.post("/api/transfer/accept", { token, bring_games: keep });
    });
    if (moved) location.replace("/");
  }
</script>

<svelte:window onhashchange={() => (opened = location.hash.slice(1))} />

<Page title={t("room-move-device")} back="/">
  <form class="panel stack" onsubmit={move}>
    {#if opened}
      <p>{t("room-link-brings-games")}</p>
    {:else}
      <p>
        {t("room-make-private-link-settings")}
      </p>
      <label>
        {t("room-private-link")}
        <input bind:value={pasted} required inputmode="url" autocomplete="off" spellcheck="false" />
      </label>
    {/if}
    <p class="muted">{t("room-go-only-if")}</p>
    {#if hasGames}
      <Toggle
        label={t("room-keep-browsers-games")}
        hint={keep ? t("room-games-progress-join") : t("room-games-progress-can")}
        checked={keep}
        onchange={(checked) => (keep = checked)}
      />
    {/if}
    <Problem attempt={moving} />
    <Button type="submit" variant="primary" size="large" disabled={moving.busy}>
      {t("room-continue-device")}
    </Button>
  </form>
</Page>

<style>
  label {
    display: grid;
    gap: 0.25rem;
    font-weight: 600;
  }
  input {
    font-weight: normal;
  }
</style>
