<!-- @component A strip above another page: what a friends' table is doing, and the way back to it. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import type { Snapshot } from "$lib/wire";
  import { onDestroy } from "svelte";
  import { t } from "$lib/words";
  import { Connection } from "../play/connection.svelte";
  import Countdown from "./Countdown.svelte";
  import { waitingLine } from "./waiting";

  let { id }: { id: string } = $props();

  let room = $state.raw<Snapshot>();
  // svelte-ignore state_referenced_locally (it is removed before the player joins another room)
  const connection = new Connection(id, (latest) => (room = latest));
  onDestroy(() => connection.close());

  const { text, seconds } = $derived.by((): ReturnType<typeof waitingLine> => {
    if (!room?.you.seat) return { text: "" };
    const deal = room.game?.deal;
    if (room.seats[room.you.seat].covered) return { text: t("room-computer-playing") };
    const cover = room.seats[room.you.seat].cover_in;
    if (cover !== null) return { text: t("room-computer-covers"), seconds: cover };
    const asked = deal?.hand?.to_act || deal?.moon?.seat === room.you.seat;
    if (asked) return { text: t("ui-your-turn"), seconds: room.seconds_left ?? undefined };
    if (deal?.phase !== "scored") return { text: t("room-game-goes") };
    const line = waitingLine(room);
    const pressing = room.seconds_left !== null || (room.game?.over && line.text);
    return pressing ? line : { text: t("room-seat-kept") };
  });
</script>

<svelte:window ononline={connection.wake} />
<svelte:document onvisibilitychange={connection.wake} />

{#if !connection.gone}
  <aside class="felt" aria-label={t("room-your-table")}>
    <span role="status">{text}</span>
    {#key room}
      {#if seconds !== undefined}<Countdown {seconds} />{/if}
    {/key}
    <Button variant="primary" size="small" href="/t/{id}">{t("room-back-table")}</Button>
  </aside>
{/if}

<style>
  aside.felt {
    position: sticky;
    z-index: 20;
    top: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    padding: calc(0.3rem + env(safe-area-inset-top)) 0.75rem 0.3rem;
    background: color-mix(in srgb, var(--felt) 70%, black);
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.2;
  }
  aside :global(.button) {
    flex: none;
  }
</style>
