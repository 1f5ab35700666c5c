<!-- @component Downloading, adding to or erasing everything that is kept about the player. -->
<script lang="ts">
  import { api } from "$lib/api";
  import { addressOf, STATIC } from "$lib/site";
  import Button from "$lib/ui/Button.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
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
  <h2>Your data</h2>
  <p class="muted">
    There is no account.
    {STATIC
      ? "Your games, hands and grades are kept in this browser alone."
      : "A cookie in this browser ties you to your games, hands and grades."}
  </p>
  <Button icon="download" href="/api/account/export" download>Download my data</Button>
  <ImportData />
  <Button variant="danger" onclick={() => (confirming = true)}>Delete my data</Button>
</section>

<Sheet bind:open={confirming} title="Delete all your data?">
  <p>
    Your games in progress, history, grades, shared links and settings will be gone, and you will
    leave any table that you are at. This cannot be undone.
  </p>
  <p class="muted">
    Friends keep their own copies of the hands you played together, with the name you used.
  </p>
  <Problem attempt={erasing} />
  {#snippet footer()}
    <Button onclick={() => (confirming = false)}>Keep it</Button>
    <Button variant="danger" disabled={erasing.busy} onclick={erase}>Delete everything</Button>
  {/snippet}
</Sheet>
