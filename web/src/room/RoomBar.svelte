<!--
@component One line about the people at a friends' table: announcements, who is away, a
latecomer's catch-up, and the way back to a seat.
-->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import Button from "$lib/ui/Button.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import { t } from "$lib/words";
  import { Attempt } from "./attempt.svelte";
  import CatchUp from "./CatchUp.svelte";
  import Countdown from "./Countdown.svelte";
  import { detour } from "./detour.svelte";
  import Invite from "./Invite.svelte";
  import { NoticeQueue } from "./notices.svelte";
  import type { RoomProps } from "./props";
  import Reactions from "./Reactions.svelte";
  import Seats from "./Seats.svelte";
  import { waitingLine } from "./waiting";

  let { room, send }: RoomProps = $props();

  const notices = new NoticeQueue();
  const resuming = new Attempt();
  let choosing = $state(untrack(() => !room.you.seat && room.you.can_take.length > 0));
  let inviting = $state(false);
  let caughtUp = $state<number>();

  const seat = $derived(room.you.seat);
  const line = $derived(waitingLine(room));
  const free = $derived(Object.values(room.seats).filter(({ member }) => member === null));
  const spare = $derived(!room.locked && free.length > 0);
  const deal = $derived(room.game?.deal.serial);
  const catchUp = $derived(caughtUp === deal ? null : room.you.catch_up);
  const held = $derived(room.game?.deal.hand?.cards.length);
  const heldOnArrival = $derived(seat && untrack(() => held));

  $effect(() => {
    const latest = room.notices;
    untrack(() => notices.take(latest));
  });
  $effect(() => {
    if (seat) choosing = false;
  });
  $effect(() => {
    if (catchUp && held !== heldOnArrival) caughtUp = deal;
  });
  $effect(() => {
    detour.room = room.mode === "friends" && seat ? room.room : "";
  });
  onDestroy(() => notices.stop());

  function resume() {
    if (room.you.idle && !resuming.busy) void resuming.run(() => send({ type: "resume" }));
  }
</script>

<svelte:window onpointerdown={resume} onkeydown={resume} />

{#if room.mode === "friends"}
  {const notice = $derived(notices.current)}
  <div class="bar">
    <p role="status" class="visually-hidden">
      {notice?.text}
    </p>
    {#if room.you.idle}
      <p>
        {seat && room.seats[seat].covered
          ? t("room-computer-playing")
          : t("room-still-there-computer")}
      </p>
    {:else if catchUp}
      <CatchUp {catchUp} passing={room.game?.deal.phase === "passing"} />
    {:else if notice}
      {#key notice.number}
        <p class={["notice", { reaction: notice.reaction }]} aria-hidden="true">
          {const at = $derived(notice.text.indexOf(notice.name))}
          {notice.text.slice(0, at)}<b><bdi>{notice.name}</bdi></b>{notice.text.slice(
            at + notice.name.length,
          )}
        </p>
      {/key}
    {:else if line.text}
      <p class="muted">{line.text}</p>
    {/if}
    <!-- Outside the messages, so that none of them hides the clock or starts it again. -->
    {#key room}
      {#if line.seconds !== undefined}<Countdown seconds={line.seconds} />{/if}
    {/key}
    {#if room.you.idle}
      <Button variant="primary" size="small" onclick={resume}>{t("room-im-here")}</Button>
    {:else if catchUp}
      <Button
        size="small"
        icon="check"
        aria-label={t("ui-got-it")}
        onclick={() => (caughtUp = deal)}
      />
    {:else if !seat && room.you.can_take.length}
      <Button variant="primary" size="small" onclick={() => (choosing = true)}>
        {t("room-join-in")}
      </Button>
    {:else if spare && !notice && !line.text}
      <Button variant="quiet" size="small" icon="people" onclick={() => (inviting = true)}>
        {t("room-invite-a-friend")}
      </Button>
    {/if}
    <span class="react"><Reactions {room} {send} /></span>
  </div>
{/if}

<Sheet title={t("room-invite-a-friend")} bind:open={inviting}>
  <p>{t("room-they-can-take")}</p>
  <Invite {room} />
</Sheet>
<Sheet title={t("room-join-the-game")} bind:open={choosing}>
  <p>
    {#if !room.you.can_take.length}
      {t("room-no-seat-open")}
    {:else if room.you.can_take.length < free.length}
      {t("room-seen-one-seats")}
    {:else}
      {t("room-game-started-take")}
    {/if}
  </p>
  <Seats {room} {send} />
  {#snippet footer()}<Button wide onclick={() => (choosing = false)}>
      {t("room-just-watch")}
    </Button>{/snippet}
</Sheet>

<style>
  .bar {
    display: flex;
    align-items: center;
    justify-content: center;
    position: relative;
    flex-wrap: wrap;
    gap: 2px 8px;
    min-height: 2.25rem;
    padding-inline: 12px 50px;
    font-size: var(--text-small);
    line-height: 1.3;
  }
  .bar p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .bar > :global(:is(p, div)) {
    flex: 1 1 9rem;
    max-width: max-content;
  }
  .react {
    position: absolute;
    right: 2px;
  }
  .notice {
    animation: arrive 0.2s;
  }
  .reaction {
    padding: 0.3em 0.9em;
    border-radius: 1em;
    background: var(--paper);
    color: var(--ink-S);
  }
  @keyframes arrive {
    from {
      translate: 0 0.4em;
    }
  }
</style>
