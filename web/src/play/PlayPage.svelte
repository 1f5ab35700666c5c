<!-- @component A room, solo or with friends: its connection, then its lobby or its game. -->
<script lang="ts">
  import { language } from "$lib/language/current.svelte";
  import { settings } from "$lib/settings.svelte";
  import { isOnDevice } from "$lib/transport";
  import Button from "$lib/ui/Button.svelte";
  import type { Snapshot } from "$lib/wire";
  import { onDestroy, untrack } from "svelte";
  import { t } from "$lib/words";
  import EngineNotice from "../home/EngineNotice.svelte";
  import Lobby from "../room/Lobby.svelte";
  import RoomGone from "../room/RoomGone.svelte";
  import { Connection } from "./connection.svelte";
  import Game from "./Game.svelte";
  import { momentAt, type Moment } from "./moments";
  import { narrate } from "./narration";
  import { Pacer } from "./pacer.svelte";
  import type { Position, Step } from "./position";
  import { brush, chime } from "./sound";

  let { id }: { id: string } = $props();

  const LINES_KEPT = 12;
  const BANNER_MS = 2400;
  let moment = $state<Moment | null>(null);
  let log = $state.raw<{ text: string }[]>([]);

  function announce(text: string) {
    if (text) log = [...untrack(() => log), { text }].slice(-LINES_KEPT);
  }

  function show(step: Step, room: Snapshot, at: Position) {
    if (room.game) announce(narrate(step, room, room.game, at));
    brush(step);
    const fresh = step === "play" && room.game && momentAt(room.game.deal, at.played);
    if (fresh) chime((moment = fresh));
  }

  const pacer = new Pacer(show);
  // svelte-ignore state_referenced_locally (the router makes a new page for another room)
  const connection = new Connection(id, pacer.receive);

  $effect(() => {
    const timer = moment && setTimeout(() => (moment = null), BANNER_MS);
    return () => timer && clearTimeout(timer);
  });

  // Sent when it is picked or friends arrive, not on each update, or two devices would never agree.
  $effect(() => {
    void language.code;
    log = [];
  });

  const sociable = $derived(pacer.room?.mode === "friends");
  $effect(() => {
    const { face } = settings;
    if (!sociable || !face) return;
    untrack(() => {
      const me = pacer.room?.members.find(({ key }) => key === pacer.room?.you.key);
      if (me?.face !== face) connection.send({ type: "face", face }).catch(() => {});
    });
  });

  onDestroy(() => {
    connection.close();
    pacer.stop();
  });
</script>

<svelte:window ononline={connection.wake} onpageshow={connection.wake} />
<svelte:document onvisibilitychange={connection.wake} />

{#if connection.gone}
  <RoomGone reason={connection.gone} />
{:else if !pacer.room}
  <main class="felt">
    <div class="late">
      {#if isOnDevice(id)}
        <h1>{t("play-setting-up-table")}</h1>
        <p>{connection.trouble}</p>
      {:else}
        <h1>{t("play-finding-your-table")}</h1>
        <EngineNotice />
        <p>{connection.trouble || t("play-page-keeps-trying")}</p>
      {/if}
      <Button href="/">{t("ui-home")}</Button>
    </div>
  </main>
{:else}
  {#if pacer.room.game && pacer.at}
    <Game room={pacer.room} game={pacer.room.game} at={pacer.at} {moment} {connection} {announce} />
  {:else}
    <Lobby room={pacer.room} send={connection.send} />
  {/if}
  <div role="status">
    {#if connection.trouble || !connection.online}
      <p class="offline late">{connection.trouble || t("play-reconnecting-game-safe")}</p>{/if}
  </div>
  <div class="visually-hidden log" role="log" aria-live="polite" aria-label={t("play-play-so-far")}>
    {#each log as line (line)}<p>{line.text}</p>{/each}
  </div>
{/if}

<style>
  main {
    display: grid;
    place-content: center;
    min-height: 100dvh;
    padding: 1rem;
    text-align: center;
  }
  .log {
    top: 0;
  }
  .offline {
    position: fixed;
    z-index: 10;
    top: calc(env(safe-area-inset-top) + 6px);
    left: 50%;
    padding: 0.45rem 1rem;
    border-radius: 1.1rem;
    background: #fff7ea;
    box-shadow: var(--shadow);
    color: var(--ink-S);
    font-size: var(--text-small);
    font-weight: 600;
    width: max-content;
    max-width: 94vw;
    text-align: center;
    translate: -50%;
    pointer-events: none;
  }
  /* Most waits are too short to be worth a message. Nothing moves, so reduced motion keeps this. */
  .late {
    animation: appear 1s steps(1) backwards !important;
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
