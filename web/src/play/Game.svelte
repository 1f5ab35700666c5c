<!-- @component A game in progress: the table, the coach, and the player's moves. -->
<script lang="ts">
  import { messageOf } from "$lib/api";
  import type { Card } from "$lib/cards";
  import { isOnDevice } from "$lib/transport";
  import { settings } from "$lib/settings.svelte";
  import type { HandProps } from "$lib/table/props";
  import Table from "$lib/table/Table.svelte";
  import type { GameOut, Snapshot } from "$lib/wire";
  import { tick, untrack } from "svelte";
  import courts from "virtual:courts";
  import { t } from "$lib/words";
  import CoachPanel from "../coach/CoachPanel.svelte";
  import RoomBar from "../room/RoomBar.svelte";
  import Banner from "./Banner.svelte";
  import type { Command, Connection } from "./connection.svelte";
  import Layout from "./Layout.svelte";
  import type { Moment } from "./moments";
  import MoonChoice from "./MoonChoice.svelte";
  import PassSign from "./PassSign.svelte";
  import type { Position } from "./position";
  import Prompt from "./Prompt.svelte";
  import Record from "./Record.svelte";
  import Result from "./Result.svelte";
  import { sceneOf } from "./scene";
  import { chime } from "./sound";
  import TopBar from "./TopBar.svelte";

  interface Props {
    room: Snapshot;
    game: GameOut;
    at: Position;
    /** What has just happened, if it deserves a banner. */
    moment: Moment | null;
    connection: Connection;
    announce: (text: string) => void;
  }
  let { room, game, at, moment, connection, announce }: Props = $props();

  const PASS_SIZE = 3;

  let table: Table | undefined = $state();
  let coach: CoachPanel | undefined = $state();
  let sent = $state.raw<Card[]>([]);
  let picked = $state.raw<Card[]>([]);
  let suggested = $state.raw<Card[]>([]);
  let kept = $state.raw<Card[]>([]);
  let objection = $state("");
  let checking = false;
  let usingKeys = false;

  /** On a device, a move is shown as made only once it is stored. Its cards wait, raised. */
  const saving = $derived(sent.length > 0 && isOnDevice(room.room));
  const scene = $derived(sceneOf(room, game, at, saving ? [] : sent));
  const own = $derived(game.deal.hand);
  const moon = $derived(scene.caughtUp ? game.deal.moon : null);
  /** Changes only when there is something new to decide, so other updates leave a pass alone. */
  const question = $derived(own?.to_act ? Object.values(own.decision).join("-") : null);
  const { toAct, passing } = $derived(scene);

  const hand: HandProps | undefined = $derived(
    own
      ? {
          cards: scene.cards,
          dealt: scene.dealt,
          enabled: toAct && !saving ? own.legal : [],
          dimmed: toAct ? Object.keys(own.refusals) : [],
          picked: saving ? sent : passing || settings.confirmPlay ? picked : undefined,
          outlined: passing ? [] : own.received,
          suggested: toAct ? suggested : [],
          kept,
          from: !passing && at.played === 0 ? own.pass_from : null,
          to: passing ? own.pass_to : null,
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
      announce(passing ? t("play-pick-three-cards") : t("play-your-turn"));
      if (room.mode === "friends") chime("turn");
      void tick().then(table?.showHand);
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

  // Fetched ahead of play, so that no court card lands blank.
  $effect(() => {
    if (!passing) for (const src of Object.values(courts)) Object.assign(new Image(), { src });
  });

  /** A player whose control has just gone away carries on from their cards. */
  function rescueFocus() {
    const adrift = usingKeys ? "body, [role=group]" : "body";
    if (document.activeElement?.matches(adrift)) table?.focusHand(usingKeys);
  }

  function tap(card: Card) {
    if (!own || saving) return;
    if (!toAct) objection = own.to_act ? t("ui-one-moment") : t("play-not-turn-yet");
    else if (!own.legal.includes(card)) objection = own.refusals[card];
    else if (passing) pick(card);
    else if (settings.confirmPlay && !picked.includes(card)) picked = [card];
    else void move([card], { type: "play", decision: own.decision, card });
  }

  function pick(card: Card) {
    if (picked.includes(card)) picked = picked.filter((other) => other !== card);
    else if (picked.length < PASS_SIZE) picked = [...picked, card];
    else objection = t("play-picked-three-tap");
  }

  function pass() {
    if (own && toAct && passing && picked.length === PASS_SIZE)
      void move(picked, { type: "pass", decision: own.decision, cards: picked });
  }

  async function move(cards: Card[], command: Command) {
    if (checking || saving) return;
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

  async function ask(about?: Card[], unseen = false) {
    const cards = about ?? null;
    const reply =
      own && (await connection.request({ type: "hint", decision: own.decision, cards, unseen }));
    if (reply?.type !== "hint") throw new Error(t("play-coach-no-advice"));
    return reply.advice;
  }

  function noteAid() {
    // It is refused only once the decision has gone by.
    if (own) connection.send({ type: "aided", decision: own.decision }).catch(() => {});
  }

  function shortcut(event: KeyboardEvent) {
    usingKeys = true;
    const inHand = event.target instanceof HTMLElement && event.target.dataset.card;
    if (inHand && event.key.toLowerCase() === "p" && !event.ctrlKey && !event.metaKey) pass();
    if (event.key.startsWith("Arrow")) rescueFocus();
    if (event.key === "Escape") objection = "";
  }
</script>

<svelte:head>
  <title
    >{toAct && room.mode === "friends"
      ? t("page-title", { title: t("ui-your-turn") })
      : t("game-name")}</title
  >
</svelte:head>
<!-- An objection covers the prompt's buttons, so the next tap anywhere clears it. -->
<svelte:window
  onkeydown={shortcut}
  onpointerdown={() => (usingKeys = false)}
  onclickcapture={() => (objection = "")}
/>

{#snippet panel()}
  <CoachPanel
    bind:this={coach}
    notes={room.coach}
    shown={at.played}
    over={scene.over}
    decision={scene.caughtUp ? question : null}
    {picked}
    {ask}
    onaid={noteAid}
    onsuggest={(cards) => (suggested = cards)}
    onkeep={(cards) => (kept = cards)}
  />
{/snippet}

<Layout coach={room.coach && !moon ? panel : undefined} holding={!!own && !scene.over && !moon}>
  {#snippet bar()}
    <TopBar {room} {game} {scene} send={connection.send} />
    <RoomBar {room} send={connection.send} />
    {#key moment}{#if moment && !scene.over}<Banner {moment} />{/if}{/key}
  {/snippet}
  {#snippet playArea()}
    {#if scene.over}
      <Result {room} {game} {scene} send={connection.send} {announce} />
    {:else if moon}
      <MoonChoice {room} {moon} {own} {scene} send={connection.send} {announce} />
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
          {#if passing}<PassSign deal={game.deal} names={scene.names} />{/if}
        {/snippet}
        {#snippet prompt()}
          <Prompt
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
  {/snippet}
  {#snippet record()}<Record {room} {game} {scene} />{/snippet}
</Layout>
