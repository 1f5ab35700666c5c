<!-- @component The player's name, and the four seats around a table with the free ones on offer. -->
<script lang="ts">
  import { SEATS, type Seat } from "$lib/cards";
  import Face from "$lib/faces/Face.svelte";
  import Button from "$lib/ui/Button.svelte";
  import { t, yourName } from "$lib/words";
  import { faceOf } from "../play/scene";
  import { Attempt } from "./attempt.svelte";
  import NameField from "./NameField.svelte";
  import Problem from "./Problem.svelte";
  import { type RoomProps } from "./props";

  let { room, send }: RoomProps = $props();

  const id = $props.id();
  const takingSeat = new Attempt();
  let name = $state("");

  function sit(seat: Seat) {
    void takingSeat.run(() => send({ type: "sit", seat, name: name.trim() ? name : null }));
  }

  function describe(seat: Seat): string {
    const { member, away } = room.seats[seat];
    const host = room.members.some((other) => other.key === member && other.host);
    const notes = [
      member === room.you.key && yourName(),
      host && t("room-host"),
      away && t("room-away"),
    ];
    return notes.filter(Boolean).join(" · ") || t("room-ready");
  }
</script>

<div class="stack seats">
  <NameField {room} {send} bind:name />
  <ul class="felt" aria-label={t("room-seats")}>
    {#each SEATS as seat (seat)}
      {const place = $derived(room.seats[seat])}
      <li
        class={[seat, place.member === null ? "free" : "paper", { mine: seat === room.you.seat }]}
      >
        <div id="{id}-{seat}" class="who">
          <Face name={place.name} face={faceOf(room, seat)} computer={place.member === null} />
          <div>
            <b><bdi>{place.name}</bdi></b>
            {#if place.member !== null}<span class="visually-hidden">
                {t("compass", { point: seat })}
              </span>{/if}
            {#if room.game}
              <small>{t("points", { points: room.game.totals[seat] })}</small>
            {:else}
              <small>{place.member === null ? t("room-computer") : describe(seat)}</small>
            {/if}
          </div>
        </div>
        {#if room.you.can_take.includes(seat)}
          <Button
            variant={room.you.seat ? "secondary" : "primary"}
            aria-describedby="{id}-{seat}"
            onclick={() => sit(seat)}
          >
            {t("room-take-this-seat")}
          </Button>
        {/if}
      </li>
    {/each}
  </ul>
  <Problem attempt={takingSeat} />
</div>

<style>
  .seats {
    container-type: inline-size;
  }
  ul {
    display: grid;
    grid-template-areas: ". N N ." "W W E E" ". S S .";
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 8px;
    margin: 0;
    padding: 10px;
    border-radius: 28px;
    list-style: none;
  }
  /* The play page is felt too, which would otherwise leave this one bare. */
  ul.felt.felt {
    background: radial-gradient(var(--felt-lit), var(--felt)) var(--felt);
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.25rem;
    min-height: 4.25rem;
    padding: 6px;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: light-dark(var(--surface), var(--surface-2));
    text-align: center;
  }
  .N {
    grid-area: N;
  }
  .E {
    grid-area: E;
  }
  .S {
    grid-area: S;
  }
  .W {
    grid-area: W;
  }
  .mine {
    border-color: var(--accent);
    box-shadow: 0 0 0 3px var(--paper);
  }
  .free {
    border: 2px dashed var(--line);
    background: none;
  }
  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 6px;
  }
  .free .who {
    text-align: start;
  }
  /* A name goes under its face before it is broken in the middle of a word. */
  .who div {
    flex: 1 1 min-content;
    min-width: 0;
    max-width: max-content;
  }
  b {
    line-height: 1.2;
  }
  bdi {
    overflow-wrap: break-word;
  }
  small {
    display: block;
    color: var(--muted);
    line-height: 1.2;
  }
  li :global(.button) {
    padding-inline: 2px;
    font-size: var(--text-small);
  }
  @container (width < 14rem) {
    ul {
      grid-template: "N" "E" "S" "W" / minmax(0, 1fr);
    }
  }
</style>
