<!-- @component A challenge's link: the offer to play its deal, and afterwards both results. -->
<script lang="ts">
  import { api } from "$lib/api";
  import { houseRulesInWords } from "$lib/house";
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
  import type { ChallengeOut } from "$lib/wire";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import { profile } from "../room/profile.svelte";
  import Comparison from "./Comparison.svelte";
  import { PASSES } from "./par";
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
  <Page title="A challenge" back="/">
    {#if offer}
      <form class="panel stack" onsubmit={play}>
        <h2>Can you take fewer points?</h2>
        <p>
          You get one hand, with the cards that your friend had. Afterwards you both see the two
          results, beside the expert's. Your first try counts, and it has no coach.
        </p>
        <p class="muted">
          {PASSES[offer.direction]}, against {offer.level} computers.
          {houseRulesInWords(offer.rules).join(" ")}
        </p>
        {#if !offer.begun}
          <label>
            Your name <span class="muted">(optional)</span>
            <input bind:value={profile.name} maxlength="60" autocomplete="nickname" />
          </label>
        {/if}
        <Button type="submit" variant="primary" size="large">
          {offer.begun ? "Continue the hand" : "Play the hand"}
        </Button>
        <Problem attempt={starting} />
        <Button variant="quiet" icon="book" href="/how-to-play">How to play</Button>
      </form>
    {:else if loading.error}
      <section class="panel stack">
        <h2>This challenge did not open</h2>
        <Problem attempt={loading} />
        <Button variant="primary" href="/today">Play today's deals</Button>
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
