<!-- @component A challenge's link: the offer to play its deal, and afterwards both results. -->
<script lang="ts">
  import { api } from "$lib/api";
  import { houseRulesInWords } from "$lib/house";
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
  import type { ChallengeOut } from "$lib/wire";
  import { t } from "$lib/words";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import { profile } from "../room/profile.svelte";
  import Comparison from "./Comparison.svelte";

  import { sitDown } from "./tables";

  let { id }: { id: string } = $props();

  const loading = new Attempt();
  const starting = new Attempt();
  const path = $derived(`/api/challenges/${encodeURIComponent(id)}`);
  let offer = $state.raw<ChallengeOut>();

  function play(event: SubmitEvent) {
    event.preventDefault();
    if (!starting.busy) void starting.run(() => sitDown(path, { name: profile.name.trim() }));
  }

  void loading.load(async () => (offer = await api.get<ChallengeOut>(path)));
</script>

{#if offer?.hand}
  <Comparison hand={offer.hand} challenge={id} />
{:else}
  <Page title={t("daily-a-challenge")} back="/">
    {#if offer}
      <form class="panel stack" onsubmit={play}>
        <h2>{t("daily-can-take-fewer")}</h2>
        <p>
          {t("daily-get-one-hand")}
        </p>
        <p class="muted">
          {t("daily-offer", { direction: offer.direction, level: offer.level })}
          {houseRulesInWords(offer.rules).join(" ")}
        </p>
        {#if !offer.begun}
          <label>
            {t("ui-your-name")} <span class="muted">{t("daily-optional")}</span>
            <input bind:value={profile.name} maxlength="60" autocomplete="nickname" />
          </label>
        {/if}
        <Button type="submit" variant="primary" size="large">
          {offer.begun ? t("daily-continue-the-hand") : t("daily-play-the-hand")}
        </Button>
        <Problem attempt={starting} />
        <Button variant="quiet" icon="book" href="/how-to-play">{t("ui-how-to-play")}</Button>
      </form>
    {:else if loading.error}
      <section class="panel stack">
        <h2>{t("daily-challenge-did-not")}</h2>
        <Problem attempt={loading} />
        <Button variant="primary" href="/today">{t("daily-play-todays-deals")}</Button>
      </section>
    {/if}
  </Page>
{/if}

<style>
  input {
    display: block;
    width: 100%;
    margin-top: 0.25rem;
  }
</style>
