<!-- @component The final places, with the winner crowned. The table below it says the same in words. -->
<script lang="ts">
  import { SUITS, type Seat } from "$lib/cards";
  import SuitMark from "$lib/cards/SuitMark.svelte";
  import Face from "$lib/faces/Face.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import { signed } from "$lib/words";
  import type { Scene } from "./scene";

  interface Props {
    scene: Scene;
    /** Best first. */
    seats: Seat[];
    /** Whether to throw confetti. */
    festive: boolean;
  }
  let { scene, seats, festive }: Props = $props();

  const { players, totals } = $derived(scene);
  const CONFETTI = ["#ff8a97", "#fff7ea", "#8fd3e8", "#c6b5f0", "#ffc9a3"];
</script>

<div class="podium" aria-hidden="true">
  {#each { length: festive ? 30 : 0 }, piece}
    <i
      style:left="{(piece * 37) % 96}%"
      style:top="{(piece * 53) % 58}%"
      style:color={CONFETTI[piece % CONFETTI.length]}
      style:--piece={piece}
    >
      <SuitMark suit={SUITS[piece % 4]} />
    </i>
  {/each}
  {#each [seats[1], seats[0], seats[2], seats[3]] as seat (seat)}
    {const { name, knownAs, face, computer } = $derived(players[seat])}
    {const ahead = $derived(seats.filter((other) => totals[other] < totals[seat]).length)}
    <div class={["place", { first: !ahead }]} style:--ahead={ahead}>
      {#if !ahead}<Icon name="crown" size={44} />{/if}
      <Face name={knownAs ?? name} {face} {computer} />
      <div class="step"><bdi>{name}</bdi><b>{signed(totals[seat])}</b></div>
    </div>
  {/each}
</div>

<style>
  .podium {
    position: relative;
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    align-items: end;
    gap: 5px;
    padding-inline: 14px;
    text-align: center;
  }
  .place {
    --face-width: min(15cqw, 62px);
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    animation: climb 0.6s calc((3 - var(--ahead)) * 0.22s) backwards cubic-bezier(0.2, 1.3, 0.5, 1);
  }
  .first {
    --face-width: min(21cqw, 86px);
  }
  .place > :global(span) {
    box-shadow: 0 0 0 3px var(--paper);
  }
  .first > :global(svg) {
    z-index: 1;
    margin-bottom: -15px;
    fill: #fff7ea;
    stroke: var(--felt);
    stroke-width: 1;
    rotate: -8deg;
  }
  .step {
    width: 100%;
    margin-top: 8px;
    padding: 6px 2px calc(4px + (3 - var(--ahead)) * min(14px, 1.6dvh));
    border-radius: 10px 10px 0 0;
    background: color-mix(in srgb, var(--felt) 55%, black);
    line-height: 1.2;
  }
  .first .step {
    background: var(--paper);
    color: var(--on-winning);
  }
  bdi {
    display: block;
    overflow: hidden;
    font-size: var(--text-small);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    font: 600 var(--text-title) var(--font-display);
  }
  i {
    position: absolute;
    display: flex;
    font-size: 15px;
    rotate: calc(var(--piece) * 47deg);
    animation: fall 2.4s calc(0.6s + var(--piece) * 45ms) backwards ease-out;
  }
  @container (width < 15rem) {
    bdi {
      display: none;
    }
  }
  @keyframes climb {
    from {
      opacity: 0;
      translate: 0 30px;
    }
  }
  @keyframes fall {
    from {
      opacity: 0;
      rotate: -400deg;
      translate: 0 -220px;
    }
    15% {
      opacity: 1;
    }
  }
</style>
