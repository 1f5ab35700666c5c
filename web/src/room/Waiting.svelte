<!-- @component Who is away, and for how long the table will wait. -->
<script lang="ts">
  import { SEATS, type Seat } from "$lib/cards";
  import type { Snapshot } from "$lib/wire";
  import { listed } from "$lib/words";
  import Countdown from "./Countdown.svelte";

  let { room }: { room: Snapshot } = $props();

  const people = $derived(room.waiting_for.filter((seat) => room.seats[seat].computer === null));
  const mine = $derived(room.you.seat !== null && people.includes(room.you.seat));
  const missing = $derived(people.find((seat) => room.seats[seat].cover_in !== null));
  const covered = $derived(SEATS.filter((seat) => room.seats[seat].covered));
  const away = $derived(SEATS.filter((seat) => room.seats[seat].away));
  const watchers = $derived(room.members.filter(({ seat, away }) => !seat && !away).length);

  /** Each name is isolated, so that one written right to left keeps its place in the list. */
  const names = (seats: Seat[]) =>
    listed(seats.map((seat) => `\u2068${room.seats[seat].name}\u2069`));
</script>

{#key room}
  {#if room.paused}
    Paused until a player is here.
  {:else if room.seconds_left !== null && room.game?.deal.phase === "scored"}
    {#if !mine}Waiting for {names(people)}.{/if}
    Next deal in <Countdown seconds={room.seconds_left} />
  {:else if missing && !mine}
    {names([missing])} is away. A computer covers in
    <Countdown seconds={room.seats[missing].cover_in ?? 0} />
  {:else if room.seconds_left !== null}
    {mine ? "Your time:" : `Waiting for ${names(people)}:`}
    <Countdown seconds={room.seconds_left} />
  {:else if covered.length}
    A computer is covering for {names(covered)}.
  {:else if away.length}
    {names(away)}
    {away.length > 1 ? "are" : "is"} away.
  {:else if !room.you.seat}
    You are watching.
  {:else if watchers}
    {watchers} watching
  {/if}
{/key}
