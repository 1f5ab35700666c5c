<!-- @component A room before its first game. A host starts with the link, a guest with the seats. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import { rich, t } from "$lib/words";
  import { Attempt } from "./attempt.svelte";
  import Invite from "./Invite.svelte";
  import Leave from "./Leave.svelte";
  import People from "./People.svelte";
  import Problem from "./Problem.svelte";
  import type { RoomProps } from "./props";
  import Seats from "./Seats.svelte";
  import TableOptions from "./TableOptions.svelte";
  import { isolated } from "./waiting";

  let { room, send }: RoomProps = $props();

  const starting = new Attempt();
  const inviteFirst = untrack(() => room.you.host);
  const host = $derived(room.members.find((member) => member.host));
  const free = $derived(Object.values(room.seats).filter((seat) => seat.member === null).length);
  const hint = $derived.by(() => {
    if (!free) return t("room-all-four-seats");
    const standing = room.members.filter(({ seat, away, host }) => !seat && !away && !host);
    if (!standing.length) return t("room-computers-fill-until");
    const players = isolated(standing.map(({ name }) => name));
    return t("room-yet-to-sit", { players });
  });
</script>

{#snippet invite()}
  <section class="panel stack">
    <h2>{t("room-invite-friends")}</h2>
    <Invite {room} />
  </section>
{/snippet}

<Page title={t("ui-play-with-friends")} back="/" wide>
  <div class="lobby">
    {#if inviteFirst}{@render invite()}{/if}
    <section class="panel stack seats">
      <h2>{room.you.seat || !free ? t("room-the-table") : t("room-pick-a-seat")}</h2>
      <Seats {room} {send} />
    </section>
    {#if !inviteFirst}{@render invite()}{/if}
    <section class="panel stack">
      <TableOptions {room} {send} />
    </section>
    <section class="panel stack">
      <h2>{t("room-people")}</h2>
      <People {room} {send} />
      <Leave {room} {send} />
    </section>
  </div>
  <footer>
    <Problem attempt={starting} />
    {#if room.you.host}
      <Button
        variant="primary"
        size="large"
        wide
        onclick={() => starting.busy || starting.run(() => send({ type: "start" }))}
      >
        {t("room-start-game")}
      </Button>
      <small class="muted" role="status">{hint}</small>
    {:else}
      <p role="status">
        {#if room.you.seat}
          <Rich text={rich("room-waiting-start-game", { player: host?.name ?? "" })} />
        {:else}
          {free ? t("room-type-name-take") : t("room-every-seat-taken")}
        {/if}
      </p>
    {/if}
  </footer>
</Page>

<style>
  .lobby {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1rem;
  }
  .panel {
    gap: 0.75rem;
  }
  footer {
    position: sticky;
    bottom: 0;
    display: grid;
    justify-items: center;
    gap: 0.25rem;
    margin: 1rem calc(-1 * var(--gutter)) -2.5rem;
    padding: 12px var(--gutter) calc(8px + env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--bg);
    text-align: center;
    overflow-wrap: anywhere;
  }
  footer :global(.button) {
    max-width: 24rem;
  }
  p {
    margin: 0 0 0.25rem;
    font-weight: 600;
  }
  @media (min-width: 47.5rem) {
    .lobby {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      grid-template-rows: auto auto 1fr;
    }
    .seats {
      grid-area: 1 / 1 / 4;
    }
  }
  /* Large text would make it cover most of the page. */
  @media (max-height: 22rem), (max-width: 16rem) {
    footer {
      position: static;
    }
  }
</style>
