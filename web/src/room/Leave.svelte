<!-- @component Giving up one's seat, or the room. Leaving a game under way takes a second tap. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import { Attempt } from "./attempt.svelte";
  import Problem from "./Problem.svelte";
  import type { RoomProps } from "./props";

  let { room, send }: RoomProps = $props();

  const leaving = new Attempt();
  const friends = $derived(room.mode === "friends");
  let asked = $state(false);

  function leave() {
    if (!asked && room.you.seat && room.game?.over === false) asked = true;
    else void leaving.run(() => send({ type: "leave" }));
  }
</script>

{#if asked}
  <p role="alert">
    {friends ? "A computer will take your seat." : "This game cannot be resumed afterwards."}
    Your finished hands stay in your history.
  </p>
{/if}
<div>
  {#if asked}
    <Button onclick={() => (asked = false)}>Stay</Button>
  {:else if friends && room.you.seat}
    <Button onclick={() => leaving.run(() => send({ type: "stand" }))}>Just watch</Button>
  {/if}
  <Button variant="danger" onclick={leave}>
    {asked ? "Yes, leave" : friends ? "Leave the room" : "Abandon this game"}
  </Button>
</div>
<Problem attempt={leaving} />

<style>
  div {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.5rem;
  }
  div :global(.button) {
    padding-inline: 0.5rem;
  }
</style>
