<!-- @component Makes the private link that gives another device this player's games and seats. -->
<script lang="ts">
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import type { LinkOut } from "$lib/wire";
  import { rich, t } from "$lib/words";
  import { Attempt } from "./attempt.svelte";
  import Problem from "./Problem.svelte";
  import ShareLink from "./ShareLink.svelte";

  const making = new Attempt();
  let offer = $state<LinkOut>();

  function refresh() {
    return making.run(async () => (offer = await api.post<LinkOut>("/api/transfer")));
  }
</script>

<section class="panel stack">
  <h2>{t("room-another-device")}</h2>
  <p class="muted">{t("room-carry-games-seats")}</p>
  {#if offer}
    <ShareLink label={t("room-private-link")} {offer} {refresh}>
      <Rich text={rich("room-keep-yourself-whoever")} />
    </ShareLink>
  {:else}
    <Button icon="lock" disabled={making.busy} onclick={refresh}>
      {t("room-make-private-link")}
    </Button>
    <Button href="/move" variant="quiet">{t("room-paste-private-link")}</Button>
  {/if}
  <Problem attempt={making} />
</section>
