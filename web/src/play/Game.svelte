<!-- @component A game in progress: the table, the coach, and the player's moves. -->
<script lang="ts">
  import { messageOf } from "$lib/api";
  import type { Card } from "$lib/cards";
  import { settings } from "$lib/settings.svelte";
  import type { HandProps } from "$lib/table/props";
  import Table from "$lib/table/Table.svelte";
  import type { GameOut, Snapshot } from "$lib/wire";
  import { tick, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import CoachPanel from "../coach/CoachPanel.svelte";
  import RoomBar from "../room/RoomBar.svelte";
  import type { Command, Connection } from "./connection.svelte";
  import PassSign from "./PassSign.svelte";
  import type { Position } from "./position";
  import Prompt from "./Prompt.svelte";
  import Result from "./Result.svelte";
  import { sceneOf } from "./scene";
  import Scores from "./Scores.svelte";
  import { chime } from "./sound";
  import TopBar from "./TopBar.svelte";

  interface Props {
    room: Snapshot;
    game: GameOut;
    at: Position;
    connection: Connection;
    announce: (text: string) => void;
  }
  let { room, game, at, connection, announce }: Props = $props();

  const PASS_SIZE = 3;
  const spacious = new MediaQuery("(min-width: 58rem) and (min-height: 44rem)");

  let table: Table | undefined = $state();
  let coach: CoachPanel | undefined = $state();
  let sent = $state.raw<Card[]>([]);
  let picked = $state.raw<Card[]>([]);
  let suggested = $state.raw<Card[]>([]);
  let objection = $state("");
  let checking = false;
  let usingKeys = false;

  const scene = $derived(sceneOf(room, game, at, sent));
  const own = $derived(game.deal.hand);
  /** Changes only when there is something new to decide, so other updates leave a pass alone. */
  const question = $derived(own?.to_act ? Object.values(own.decision).join("-") : null);
  const toAct = $derived(scene.toAct);

  const hand: HandProps | undefined = $derived(
    own
      ? {
          cards: scene.cards,
          enabled: toAct ? own.legal : [],
          dimmed: toAct ? Object.keys(own.refusals) : [],
          picked: scene.passing || settings.confirmPlay ? picked : undefined,
          outlined: scene.passing ? [] : own.received,
          suggested: toAct ? suggested : [],
          from: !scene.passing && at.played === 0 ? own.pass_from : null,
          to: scene.passing ? own.pass_to : null,
          oncard: tap,
        }
      : undefined,
  );

  $effect.pre(() => {
    void question;
    picked = [];
    suggested = [];
  });

  $effect(() => {
    if (!toAct || !question) return;
    untrack(() => {
      announce(scene.passing ? "Pick three cards to pass." : "Your turn.");
      if (room.mode === "friends") chime("turn");
    });
  });

  $effect(() => {
    void scene;
    void tick().then(rescueFocus);
  });

  $effect.pre(() => {
    void at;
    objection = "";
  });

  /** A keyboard player whose control has just gone away carries on from their cards. */
  function rescueFocus() {
    if (usingKeys && document.activeElement?.matches("body, [role=group]")) table?.focusHand();
  }

  function tap(card: Card) {
    if (!own) return;
    objection = "";
    if (!toAct) objection = own.to_act ? "One moment…" : "It is not your turn yet.";
    else if (!own.legal.includes(card)) objection = own.refusals[card];
    else if (scene.passing) pick(card);
    else if (settings.confirmPlay && !picked.includes(card)) picked = [card];
    else void move([card], { type: "play", decision: own.decision, card });
  }

  function pick(card: Card) {
    if (picked.includes(card)) picked = picked.filter((other) => other !== card);
    else if (picked.length < PASS_SIZE) picked = [...picked, card];
    else objection = "You have picked three. Tap one to put it back.";
  }

  function pass() {
    if (own && toAct && scene.passing && picked.length === PASS_SIZE)
      void move(picked, { type: "pass", decision: own.decision, cards: picked });
  }

  async function move(cards: Card[], command: Command) {
    if (checking) return;
    const asked = question;
    checking = true;
    const allowed = await (coach?.allow(cards) ?? Promise.resolve(true)).finally(
      () => (checking = false),
    );
    if (!allowed || asked !== question) return;
    sent = cards;
    await attempt(command);
    sent = [];
  }

  async function attempt(command: Command) {
    try {
      await connection.send(command);
    } catch (error) {
      objection = messageOf(error);
    }
  }

  async function ask(cards?: Card[]) {
    const reply =
      own &&
      (await connection.request({ type: "hint", decision: own.decision, cards: cards ?? null }));
    if (reply?.type !== "hint") throw new Error("The coach has no advice just now.");
    return reply.advice;
  }

  function shortcut(event: KeyboardEvent) {
    usingKeys = true;
    const inHand = event.target instanceof HTMLElement && event.target.dataset.card;
    if (inHand && event.key.toLowerCase() === "p" && !event.ctrlKey && !event.metaKey) pass();
    if (event.key.startsWith("Arrow")) rescueFocus();
  }
</script>

<svelte:head>
  <title>{toAct && room.mode === "friends" ? "Your turn · " : ""}Hearts</title>
</svelte:head>
<svelte:window onkeydown={shortcut} onpointerdown={() => (usingKeys = false)} />

<main class={["felt", { coached: room.coach }]}>
  <div class="bar"><TopBar {room} {game} {scene} send={connection.send} /></div>
  <div class="room"><RoomBar {room} send={connection.send} /></div>
  <div class="table">
    {#if scene.over}
      <Result {room} {game} {scene} send={connection.send} {announce} />
    {:else}
      <Table
        bind:this={table}
        bottom={scene.me ?? "S"}
        players={scene.players}
        trick={scene.trick}
        winning={scene.winning}
        turn={scene.turn}
        {hand}
      >
        {#snippet centre()}
          {#if scene.passing}<PassSign deal={game.deal} names={scene.names} />{/if}
        {/snippet}
        {#snippet prompt()}
          <Prompt
            {room}
            {own}
            {scene}
            {objection}
            picked={picked.length}
            onpass={pass}
            oncommand={attempt}
          />
        {/snippet}
      </Table>
    {/if}
  </div>
  {#if room.coach}
    <div class="side">
      {#if spacious.current && scene.sheet.length}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
        <section class="scores" aria-label="Score sheet" tabindex="0">
          <Scores {game} {scene} brief />
        </section>
      {/if}
      <div class="coach paper">
        <CoachPanel
          bind:this={coach}
          notes={room.coach}
          shown={at.played}
          over={scene.over}
          decision={scene.caughtUp ? question : null}
          {picked}
          {ask}
          onsuggest={(cards) => (suggested = cards)}
        />
      </div>
    </div>
  {/if}
</main>

<style>
  main {
    display: grid;
    grid-template: "bar" auto "room" auto "table" minmax(0, 1fr) "coach" auto / minmax(0, 1fr);
    height: 100dvh;
    min-height: 31rem;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
  }
  .bar {
    grid-area: bar;
  }
  .room {
    grid-area: room;
  }
  .table {
    grid-area: table;
  }
  .coach {
    flex: 1;
    min-height: 0;
  }
  /* Reversed, so that a long sheet starts scrolled to its totals. */
  .scores {
    display: flex;
    flex-direction: column-reverse;
    max-height: 42%;
    padding: 0.25rem 0.75rem;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--surface);
    scrollbar-width: thin;
  }
  .side {
    display: flex;
    flex-direction: column;
    gap: 12px;
    grid-area: coach;
    height: clamp(104px, 15dvh, 132px);
    margin: 0 6px 6px;
  }

  @media (min-width: 58rem) and (min-height: 31rem) {
    .coached {
      grid-template: "bar coach" auto "room coach" auto "table coach" minmax(0, 1fr) / minmax(
          0,
          1fr
        ) 20rem;
    }
    .side {
      height: auto;
      min-height: 0;
      margin: 12px 12px 12px 0;
    }
  }
  /* A phone on its side: the table takes the full height, and the rest stands beside it. */
  @media (min-width: 35rem) and (max-height: 30.99rem) {
    main {
      grid-template: "table bar" auto "table room" auto "table coach" minmax(0, 1fr) / minmax(
          0,
          1fr
        ) 14.5rem;
      min-height: 19rem;
    }
    .side {
      height: auto;
      min-height: 0;
    }
  }
</style>
