<!-- @component What is always in view above the table, and the sheets that it opens. -->
<script lang="ts">
  import SuitMark from "$lib/cards/SuitMark.svelte";
  import Button from "$lib/ui/Button.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import type { GameOut, Snapshot } from "$lib/wire";
  import Reactions from "../room/Reactions.svelte";
  import type { Connection } from "./connection.svelte";
  import LastTrick from "./LastTrick.svelte";
  import Menu from "./Menu.svelte";
  import type { Scene } from "./scene";
  import Scores from "./Scores.svelte";

  interface Props {
    room: Snapshot;
    game: GameOut;
    scene: Scene;
    send: Connection["send"];
  }
  let { room, game, scene, send }: Props = $props();

  const open = $state({ menu: false, lastTrick: false, scores: false });
  const { number, direction, hand } = $derived(game.deal);
</script>

<div class="frame">
  <header>
    <Button variant="quiet" icon="menu" aria-label="Menu" onclick={() => (open.menu = true)} />
    <div class="facts">
      <div>
        <h1>{room.mode === "practice" ? "Practice" : `Hand ${number}`}</h1>
        <span class={["hearts", { broken: scene.heartsBroken }]}>
          <SuitMark suit="H" />
          <span class="visually-hidden">Hearts</span>
          {scene.heartsBroken ? "broken" : "not broken"}
        </span>
      </div>
      <p class="muted">
        {direction === "none" ? "No pass" : `${scene.passing ? "Passing" : "Passed"} ${direction}`}
        {#if hand?.pass_to}to <bdi>{scene.names[hand.pass_to]}</bdi>{/if}
      </p>
    </div>
    {#if room.mode === "friends"}<Reactions {room} {send} />{/if}
    <Button variant="quiet" icon="history" class="tool" onclick={() => (open.lastTrick = true)}>
      Last trick
    </Button>
    <Button variant="quiet" icon="scores" class="tool" onclick={() => (open.scores = true)}>
      Scores
    </Button>
  </header>
</div>

<Sheet bind:open={open.menu} title="Menu"><Menu {room} {send} /></Sheet>
<Sheet bind:open={open.lastTrick} title="Last trick"><LastTrick {room} {scene} /></Sheet>
<Sheet bind:open={open.scores} title="Scores"><Scores {game} {scene} /></Sheet>

<style>
  .frame {
    container-type: inline-size;
  }
  header {
    display: flex;
    align-items: center;
    padding: 3px 2px;
  }
  .facts {
    flex: 1;
    min-width: 0;
  }
  .facts > div {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    white-space: nowrap;
  }
  h1 {
    margin: 0;
    font-size: 1.05rem;
  }
  p {
    margin: 0;
    overflow: hidden;
    font-size: 0.8rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .hearts {
    padding: 0 0.55em;
    border-radius: 1em;
    background: var(--surface);
    font-size: 0.75rem;
    font-weight: 600;
    transition: background-color 0.4s;
  }
  .broken {
    background: #b92535;
  }
  header > :global(.button.tool) {
    flex: none;
    flex-direction: column;
    gap: 1px;
    padding: 0 2px;
    font-size: 0.66rem;
    font-weight: 500;
  }
  @container (min-width: 40rem) {
    header {
      gap: 0.4rem;
      padding: 10px;
    }
    header > :global(.button.tool) {
      flex-direction: row;
      gap: 0.4rem;
      padding: 0 0.7rem;
      font-size: 0.9rem;
    }
  }
  @container (max-width: 20rem) {
    header {
      flex-wrap: wrap;
      justify-content: space-around;
    }
    .facts {
      flex-basis: 100%;
      order: 1;
      padding: 0 0.5rem 0.2rem;
    }
  }
</style>
