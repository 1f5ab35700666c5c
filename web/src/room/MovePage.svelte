<!-- @component Where a private link leads. It asks first: opening a link must not change who you are. -->
<script lang="ts">
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
  import Toggle from "$lib/ui/Toggle.svelte";
  import type { GamesOut, HistoryOut } from "$lib/wire";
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
      if (!token) throw new Error("That is not a whole private link. Copy it again.");
      await api.post("/api/transfer/accept", { token, bring_games: keep });
    });
    if (moved) location.replace("/");
  }
</script>

<svelte:window onhashchange={() => (opened = location.hash.slice(1))} />

<Page title="Move to this device" back="/">
  <form class="panel stack" onsubmit={move}>
    {#if opened}
      <p>This link brings your games, seats and progress here from your other device.</p>
    {:else}
      <p>
        Make a private link in Settings, on the device or in the browser that has your games. Then
        paste it here.
      </p>
      <label>
        Private link
        <input bind:value={pasted} required inputmode="url" autocomplete="off" spellcheck="false" />
      </label>
    {/if}
    <p class="muted">Go on only if you made the link yourself.</p>
    {#if hasGames}
      <Toggle
        label="Keep this browser's games too"
        hint={keep
          ? "Its games and progress join those of the link."
          : "Its games and progress can no longer be opened here."}
        checked={keep}
        onchange={(checked) => (keep = checked)}
      />
    {/if}
    <Problem attempt={moving} />
    <Button type="submit" variant="primary" size="large" disabled={moving.busy}>
      Continue on this device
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
