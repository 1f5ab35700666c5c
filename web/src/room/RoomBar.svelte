<!--
@component One line about the people at a friends' table: announcements, who is away, a
latecomer's catch-up, and the way back to a seat.
-->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import CardText from "$lib/cards/CardText.svelte";
  import Button from "$lib/ui/Button.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import { counted, signed } from "$lib/words";
  import { Attempt } from "./attempt.svelte";
  import { NoticeQueue } from "./notices.svelte";
  import { COMPASS, type RoomProps } from "./props";
  import Seats from "./Seats.svelte";
  import Waiting from "./Waiting.svelte";

  let { room, send }: RoomProps = $props();

  const notices = new NoticeQueue();
  const resuming = new Attempt();
  let choosing = $state(untrack(() => !room.you.seat && room.you.can_take.length > 0));
  let caughtUp = $state<number>();

  const seat = $derived(room.you.seat);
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
  onDestroy(() => notices.stop());

  function resume() {
    if (room.you.idle && !resuming.busy) void resuming.run(() => send({ type: "resume" }));
  }
</script>

<svelte:window onpointerdown={resume} onkeydown={resume} />

{#snippet cards(codes: string[])}
  {#each codes as card (card)}<CardText {card} />&thinsp;{/each}
{/snippet}

{#if room.mode === "friends"}
  {@const notice = notices.current}
  <div class="bar">
    <p role="status" class="visually-hidden">
      {#if notice}{notice.name} {notice.text}{/if}
    </p>
    {#if room.you.idle}
      <p>
        {seat && room.seats[seat].covered
          ? "A computer is playing for you."
          : "Still there? A computer will soon cover for you."}
      </p>
      <Button variant="primary" size="small" onclick={resume}>I'm back</Button>
    {:else if seat && catchUp}
      <p role="status">
        You are {COMPASS[seat]}: {counted(catchUp.points, "point")} this hand,
        {signed(catchUp.total)} before it.
        {#if catchUp.received.length}
          <span>Passed {@render cards(catchUp.passed)}</span>
          <span>got {@render cards(catchUp.received)}</span>
        {:else if room.game?.deal.phase === "passing"}
          The pass is yours to choose.
        {/if}
      </p>
      <Button size="small" onclick={() => (caughtUp = deal)}>Got it</Button>
    {:else}
      {#if notice}
        {#key notice.number}
          <p class={["notice", { reaction: notice.reaction }]} aria-hidden="true">
            <b><bdi>{notice.name}</bdi>{notice.reaction ? ":" : ""}</b>
            {notice.text}
          </p>
        {/key}
      {:else}
        <p class="muted"><Waiting {room} /></p>
      {/if}
      {#if !seat && room.you.can_take.length}
        <Button variant="primary" size="small" onclick={() => (choosing = true)}>Join in</Button>
      {/if}
    {/if}
  </div>
{/if}

<Sheet title="Join the game" bind:open={choosing}>
  <p>
    {room.you.can_take.length
      ? "The game has started. Take over from a computer, or watch."
      : "Every seat is taken for now."}
  </p>
  <Seats {room} {send} />
  {#snippet footer()}<Button wide onclick={() => (choosing = false)}>Just watch</Button>{/snippet}
</Sheet>

<style>
  .bar {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    min-height: 2.25rem;
    padding-inline: 0.75rem;
    font-size: 0.875rem;
    line-height: 1.3;
  }
  .bar p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .bar :global(.button) {
    flex: none;
  }
  span {
    white-space: nowrap;
  }
  .notice {
    animation: arrive 0.2s;
  }
  .reaction {
    padding: 0.3em 0.9em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--on-gold);
  }
  @keyframes arrive {
    from {
      translate: 0 0.4em;
    }
  }
</style>
