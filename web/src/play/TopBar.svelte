<!-- @component What is always in view above the table, and the sheets that it opens. -->
<script lang="ts">
  import SuitMark from "$lib/cards/SuitMark.svelte";
  import { viewport } from "$lib/screen";
  import Button from "$lib/ui/Button.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import type { GameOut, Snapshot } from "$lib/wire";
  import { rich, t, whether } from "$lib/words";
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

  const TITLES: Record<string, string> = $derived({
    practice: t("play-replay"),
    duplicate: t("play-first-try"),
  });

  const open = $state({ menu: false, lastTrick: false, scores: false });
  const { number, direction, hand } = $derived(game.deal);

  // As text grows, the facts drop to a line of their own if there is height, or else the tools lose
  // their words, and in the end both.
  let pixels = $state(Infinity);
  const width = $derived(pixels / viewport.rem);
  const terse = $derived(width < 15 || (width < 22 && viewport.height < 38));
  const stacked = $derived(width < 17 || (width < 22 && !terse));
</script>

<div class="frame" bind:clientWidth={pixels}>
  <header class={{ terse, stacked }}>
    <Button
      variant="quiet"
      icon="menu"
      aria-label={t("play-menu")}
      onclick={() => (open.menu = true)}
    />
    <div class="facts">
      <h1>{TITLES[room.mode] ?? t("hand-number", { number })}</h1>
      {#if !scene.over}
        <span class={["hearts", { broken: scene.heartsBroken }]}>
          <SuitMark suit="H" />
          <Rich text={rich("play-hearts", { broken: whether(scene.heartsBroken) })} />
        </span>
        <p class="muted">
          {#if direction === "none"}{t("play-no-pass")}{:else}<Rich
              text={rich("play-pass-fact", {
                done: whether(!scene.passing),
                direction,
                seated: whether(hand?.pass_to),
                player: hand?.pass_to ? scene.names[hand.pass_to] : "",
              })}
            />{/if}
        </p>
      {/if}
    </div>
    <Button variant="quiet" icon="history" class="tool" onclick={() => (open.lastTrick = true)}>
      <span>{t("play-last-trick")}</span>
    </Button>
    <Button variant="quiet" icon="scores" class="tool" onclick={() => (open.scores = true)}>
      <span>{t("ui-scores")}</span>
    </Button>
  </header>
</div>

<Sheet bind:open={open.menu} title={t("play-menu")}><Menu {room} {send} /></Sheet>
<Sheet bind:open={open.lastTrick} title={t("play-last-trick")}><LastTrick {scene} /></Sheet>
<Sheet bind:open={open.scores} title={t("ui-scores")}><Scores {game} {scene} /></Sheet>

<style>
  .frame {
    container-type: inline-size;
  }
  header {
    display: flex;
    align-items: center;
    min-height: 52px;
    padding: 3px 2px 0 0;
    font-size: var(--text-small);
    line-height: 1.3;
  }
  /* The buttons touch the screen's edge and the title. */
  header > :global(.button) {
    outline-offset: -4px;
  }
  .facts {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 1px 5px;
    min-width: 0;
  }
  h1 {
    margin: 0;
    font-size: var(--text-body);
  }
  p {
    width: 100%;
    margin: 0;
  }
  .hearts {
    padding: 0 0.45em;
    border-radius: 1em;
    background: var(--surface);
    white-space: nowrap;
    transition: background-color 0.4s;
  }
  .broken {
    background: var(--points);
    font-weight: 600;
  }
  header > :global(.button.tool) {
    flex: none;
    flex-direction: column;
    gap: 1px;
    padding: 0 3px;
    font-weight: 400;
  }
  header:not(.terse) > :global(.button.tool:last-child) {
    margin-left: 4px;
  }
  @container (width < 40rem) {
    .hearts :global(span) {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  .terse > :global(.button.tool span) {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .stacked {
    flex-wrap: wrap;
  }
  .stacked .facts {
    display: contents;
  }
  .stacked h1 {
    flex: 1 0 calc(100% - 56px - 8.5rem);
  }
  .stacked.terse h1 {
    flex-basis: calc(100% - 140px);
  }
  .stacked :is(.hearts, p) {
    order: 1;
    width: auto;
    margin-left: 8px;
  }
  @container (width >= 40rem) {
    header {
      gap: 6px;
      padding: 10px 10px 0;
    }
    .facts {
      column-gap: 12px;
    }
    h1 {
      font-size: var(--text-title);
    }
    header > :global(.button.tool) {
      flex-direction: row;
      gap: 0.4rem;
      padding: 0 0.7rem;
      font-size: var(--text-body);
    }
  }
</style>
