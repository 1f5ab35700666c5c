<!-- @component Giving up one's seat, or the room. In a game under way, either takes a second tap. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import { t } from "$lib/words";
  import { Attempt } from "./attempt.svelte";
  import Problem from "./Problem.svelte";
  import type { RoomProps } from "./props";

  let { room, send }: RoomProps = $props();

  const leaving = new Attempt();
  const friends = $derived(room.mode === "friends");
  let asked = $state<"stand" | "leave">();

  async function go(type: "stand" | "leave") {
    if (!asked && room.you.seat && room.game?.over === false) asked = type;
    else if (await leaving.run(() => send({ type }))) asked = undefined;
  }
</script>

{#if asked}
  <p role="alert">
    {#if asked === "stand"}
      {t("room-computer-will-play")}
    {:else}
      {friends ? t("room-computer-will-take") : t("room-game-cannot-resumed")}
      {t("room-finished-hands-stay")}
    {/if}
  </p>
  <div {@attach (row) => row.querySelector("button")?.focus()}>
    <Button onclick={() => (asked = undefined)}>{t("room-stay")}</Button>
    <Button variant="danger" onclick={() => asked && go(asked)}>
      {asked === "stand" ? t("room-yes-watch") : t("room-yes-leave")}
    </Button>
  </div>
{:else}
  <div>
    {#if friends && room.you.seat}<Button onclick={() => go("stand")}>
        {t("room-just-watch")}
      </Button>{/if}
    <Button variant="danger" onclick={() => go("leave")}>
      {friends ? t("room-leave-the-room") : t("room-abandon-this-game")}
    </Button>
  </div>
{/if}
<Problem attempt={leaving} />

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(7rem, 100%), 1fr));
    gap: 0.5rem;
  }
  div :global(.button) {
    padding-inline: 0.5rem;
  }
</style>
