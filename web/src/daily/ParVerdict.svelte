<!-- @component At the end of a try: how it stands against par, and the way on. -->
<script lang="ts">
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import type { ComparisonOut } from "$lib/wire";
  import { rich, t } from "$lib/words";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import { whose } from "./lines";
  import { againstPar } from "./par";

  let { hand }: { hand: string } = $props();

  const loading = new Attempt();
  let compared = $state.raw<ComparisonOut>();

  /** Someone who took up a challenge came to compare, and not from the day's deals. */
  const challenged = $derived(compared?.lines.some(({ by }) => by === "challenger"));

  void loading.load(async () => (compared = await api.get<ComparisonOut>(`/api/par/${hand}`)));
</script>

<div role="status">
  {#if compared}
    {const [own, expert, friend] = $derived(compared.lines)}
    <h3>{againstPar(own.points - expert.points)}</h3>
    <p class="muted">
      {t("daily-expert-takes-cards", { points: expert.points })}
      {#if friend}<Rich
          text={rich("daily-friend-took", { player: whose(friend), points: friend.points })}
        />{/if}
      {compared.counts ? "" : t("daily-was-practice-only")}
    </p>
  {:else if loading.error}
    <Problem attempt={loading} />
  {:else}
    <p class="muted">{t("daily-expert-playing-cards")}</p>
  {/if}
</div>
{#if compared?.day && compared.counts && !challenged}
  <Button variant="primary" href="/today/{compared.day}">{t("daily-back-deals")}</Button>
{/if}
<Button variant={challenged ? "primary" : "secondary"} href="/par/{hand}">
  {t("daily-compare-lines")}
</Button>

<style>
  div {
    flex-basis: 100%;
    min-height: 3.25rem;
    text-align: center;
  }
  h3,
  p {
    margin: 0;
  }
  h3 {
    font-size: var(--text-title);
  }
  p {
    font-size: var(--text-small);
  }
</style>
