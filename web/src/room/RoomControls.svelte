<!-- @component The room's part of the table's menu. -->
<script lang="ts">
  import { isOnDevice } from "$lib/transport";
  import Button from "$lib/ui/Button.svelte";
  import { t } from "$lib/words";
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
  // svelte-ignore state_referenced_locally (an arrival must not move what is being read)
  const alone = room.members.length === 1;
</script>

{#snippet invite()}
  <h3>{t("room-invite-friends")}</h3>
  <Invite {room} />
  {#if room.you.can_close}
    <Button icon="lock" onclick={() => opening.run(() => send({ type: "close" }))}>
      {t("room-go-back-playing")}
    </Button>
    <Problem attempt={opening} />
  {/if}
{/snippet}

<div class="stack">
  {#if room.mode === "friends"}
    <!-- Whichever is wanted more comes first, since a phone shows only one without scrolling. -->
    {#if alone}{@render invite()}{/if}
    <h3>{t("room-people")}</h3>
    {#if room.you.can_take.length}<Seats {room} {send} />{:else}<NameField {room} {send} />{/if}
    <People {room} {send} />
    {#if !alone}{@render invite()}{/if}
  {:else if room.mode === "solo" && !isOnDevice(room.room)}
    <Button icon="people" onclick={() => opening.run(() => send({ type: "open" }))}>
      {t("room-invite-friends-game")}
    </Button>
    <Problem attempt={opening} />
  {/if}
  {#if room.mode === "duplicate"}
    <p class="muted">{t("room-try-counts-so")}</p>
  {:else}
    {#if room.mode !== "practice"}<TableOptions {room} {send} />{/if}
    <Leave {room} {send} />
  {/if}
</div>
