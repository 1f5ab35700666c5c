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
        <h1>{room.mode === "practice" ? "Replay" : `Hand ${number}`}</h1>
        <span class={["hearts", { broken: scene.heartsBroken }]}>
          <SuitMark suit="H" />
          <span class="word">Hearts</span>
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
<Sheet bind:open={open.lastTrick} title="Last trick"><LastTrick {scene} /></Sheet>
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
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.45rem;
    white-space: nowrap;
  }
  h1 {
    margin: 0;
    font-size: 1.05rem;
  }
  p {
    margin: 0;
    font-size: 0.8rem;
    overflow-wrap: anywhere;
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
  @container (width < 40rem) {
    .word {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @container (min-width: 40rem) {
    h1 {
      font-size: 1.3rem;
    }
    p,
    .hearts {
      font-size: 0.875rem;
    }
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
</style>
