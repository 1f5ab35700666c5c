<script lang="ts">
  import { api } from "$lib/api";
  import { navigate } from "$lib/router.svelte";
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
  import type { RoomLink } from "$lib/wire";
  import { t } from "$lib/words";
  import { Attempt } from "./attempt.svelte";
  import Problem from "./Problem.svelte";

  const joining = new Attempt();
  let code = $state("");

  function join(event: SubmitEvent) {
    event.preventDefault();
    void joining.run(async () => {
      const room = await api.post<RoomLink>("/api/join", { code });
      navigate(`/t/${room.id}`);
    });
  }
</script>

<Page title={t("room-join-a-room")} back="/">
  <form class="panel stack" onsubmit={join}>
    <p>{t("room-ask-friend-room")}</p>
    <label>
      {t("room-room-code")}
      <input
        bind:value={code}
        required
        maxlength="12"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        enterkeyhint="go"
        aria-invalid={Boolean(joining.error)}
      />
    </label>
    <Problem attempt={joining} />
    <Button type="submit" variant="primary" size="large" disabled={joining.busy}>
      {t("room-join")}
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
    font: 700 2rem var(--font-index);
    letter-spacing: 0.2em;
    text-align: center;
    text-transform: uppercase;
  }
</style>
