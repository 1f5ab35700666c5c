<!-- @component Where a private link leads. It asks first: opening a link must not change who you are. -->
<script lang="ts">
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
  import { Attempt } from "./attempt.svelte";
  import Problem from "./Problem.svelte";

  const moving = new Attempt();
  let token = $state(location.hash.slice(1));

  async function move() {
    if (await moving.run(() => api.post("/api/transfer/accept", { token }))) location.replace("/");
  }
</script>

<svelte:window onhashchange={() => (token = location.hash.slice(1))} />

<Page title="Move to this device" back="/">
  <div class="panel stack">
    {#if token}
      <p>This link brings your games, seats and progress here from your other device.</p>
      <p class="muted">
        Go on only if you made the link yourself. They take the place of any that this browser has
        now.
      </p>
      <Problem attempt={moving} />
      <Button variant="primary" size="large" disabled={moving.busy} onclick={move}>
        Continue on this device
      </Button>
    {:else}
      <p>This link is cut short. Make a new one in Settings on your other device.</p>
    {/if}
  </div>
</Page>
