<!-- @component The room's part of the table's menu. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import { Attempt } from "./attempt.svelte";
  import Invite from "./Invite.svelte";
  import Leave from "./Leave.svelte";
  import NameField from "./NameField.svelte";
  import People from "./People.svelte";
  import Problem from "./Problem.svelte";
  import type { RoomProps } from "./props";
  import Seats from "./Seats.svelte";
  import TableOptions from "./TableOptions.svelte";

  let { room, send }: RoomProps = $props();

  const opening = new Attempt();
</script>

<div class="stack">
  {#if room.mode === "friends"}
    <h3>Invite friends</h3>
    <Invite {room} />
    <h3>People</h3>
    {#if room.you.can_take.length}<Seats {room} {send} />{:else}<NameField {room} {send} />{/if}
    <People {room} {send} />
  {:else if room.mode === "solo"}
    <Button icon="people" onclick={() => opening.run(() => send({ type: "open" }))}>
      Invite friends to this game
    </Button>
    <Problem attempt={opening} />
  {/if}
  {#if room.mode !== "practice"}<TableOptions {room} {send} />{/if}
  <Leave {room} {send} />
</div>
