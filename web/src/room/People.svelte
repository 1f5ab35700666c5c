<!-- @component Who is in the room, with the host's tools for each of them. -->
<script lang="ts">
  import Face from "$lib/faces/Face.svelte";
  import Button from "$lib/ui/Button.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import Toggle from "$lib/ui/Toggle.svelte";
  import type { MemberOut } from "$lib/wire";
  import { rich, t } from "$lib/words";
  import { Attempt } from "./attempt.svelte";
  import Problem from "./Problem.svelte";
  import { type RoomProps } from "./props";

  let { room, send }: RoomProps = $props();

  const acting = new Attempt();
  let managed = $state<number>();
  let removing = $state(false);

  function describe({ key, seat, host, away }: MemberOut): string {
    const covered = seat !== null && room.seats[seat].covered;
    return [
      !seat && (room.game ? t("room-watching") : t("room-no-seat-yet")),
      key === room.you.key && t("room-note-you"),
      host && t("room-note-host"),
      away && t("room-note-away"),
    ]
      .concat(covered && t("room-note-covered"))
      .filter(Boolean)
      .join(" · ");
  }

  function manage(key: number | undefined) {
    managed = key;
    removing = false;
  }

  async function act(type: "unseat" | "promote" | "remove", member: number) {
    if (await acting.run(() => send({ type, member }))) manage(undefined);
  }
</script>

<ul aria-label={t("room-people")}>
  {#each room.members as member (member.key)}
    {const open = $derived(room.you.host && managed === member.key)}
    <li>
      <Face name={member.name} face={member.face} />
      <span>
        <b><bdi>{member.name}</bdi></b>
        {#if member.host}<Icon name="crown" size={16} />{/if}
        <small class="muted">{describe(member)}</small>
      </span>
      {#if room.you.host && !member.host}
        <Button
          aria-label={t("room-manage-player", { player: member.name })}
          aria-expanded={open}
          onclick={() => manage(open ? undefined : member.key)}
        >
          {t("room-manage")}
        </Button>
      {/if}
      {#if open && removing}
        <p role="alert"><Rich text={rich("room-remove-they-cannot", { player: member.name })} /></p>
        <div {@attach (row) => row.querySelector("button")?.focus()}>
          <Button onclick={() => (removing = false)}>{t("ui-cancel")}</Button>
          <Button variant="danger" onclick={() => act("remove", member.key)}>
            {t("room-yes-remove")}
          </Button>
        </div>
      {:else if open}
        <div>
          {#if member.seat}
            <Button onclick={() => act("unseat", member.key)}>{t("room-free-seat")}</Button>
          {/if}
          <Button onclick={() => act("promote", member.key)}>{t("room-make-host")}</Button>
          <Button variant="danger" onclick={() => (removing = true)}>{t("room-remove")}</Button>
        </div>
      {/if}
    </li>
  {/each}
</ul>
{#if room.you.host}
  <Toggle
    label={t("room-lock-the-room")}
    hint={t("room-nobody-new-can")}
    checked={room.locked}
    onchange={(locked) => acting.run(() => send({ type: "lock", locked }))}
  />
{/if}
<Problem attempt={acting} />

<style>
  ul {
    display: grid;
    gap: 0.5rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    --face-width: 36px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
    overflow-wrap: anywhere;
  }
  li > span {
    flex: 1 1 5rem;
  }
  small {
    display: block;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    width: 100%;
    gap: 0.5rem;
  }
  div :global(.button) {
    flex: 1 0 auto;
    padding-inline: 0.5rem;
  }
  p {
    width: 100%;
    margin: 0;
  }
</style>
