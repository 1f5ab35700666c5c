<!-- @component The card table of play, review and Real table. See `TableProps`. -->
<script lang="ts">
  import { seatsFrom, type Card, type Seat } from "../cards";
  import { viewport } from "../screen";
  import Hand from "./Hand.svelte";
  import Plate from "./Plate.svelte";
  import type { TableProps } from "./props";
  import Trick from "./Trick.svelte";

  let {
    bottom,
    players,
    trick,
    winning = null,
    turn = [],
    hand,
    compact = false,
    ontrick,
    centre,
    prompt,
  }: TableProps = $props();

  const SIDES = ["bottom", "left", "top", "right"];
  const seats = $derived(seatsFrom(bottom));

  let root: HTMLElement | undefined = $state();
  let fan: Hand | undefined = $state();
  let width = $state(0);
  let height = $state(0);

  /** Once they have room they keep their places, though a long message takes some of it back. */
  let lined = true;
  /** The others sit around the trick where there is room, else in an arc or a line above it. */
  const seating = $derived.by(() => {
    if (compact) return "compact";
    lined = height < 190 + (lined ? 6 : 3.5) * viewport.rem || width < 17 * viewport.rem;
    if (lined) return "line";
    return width < 300 + 16 * viewport.rem ? "arc" : "around";
  });

  // Measured before each update, because a played card has left the hand by the time it travels.
  let held: Record<Card, DOMRect> = {};
  $effect.pre(() => {
    void trick;
    const cards = root?.querySelectorAll<HTMLElement>("[data-card]") ?? [];
    held = Object.fromEntries(
      [...cards].map((card) => [card.dataset.card, card.children[0].getBoundingClientRect()]),
    );
  });

  function locate(seat: Seat | null): DOMRect | undefined {
    return root?.querySelector(seat ? `[data-seat=${seat}]` : ".middle")?.getBoundingClientRect();
  }

  export function focusHand(onCard: boolean) {
    fan?.focus(onCard);
  }

  /** Large text can make the page longer than the screen. */
  export function showHand() {
    root?.querySelector(".hand")?.scrollIntoView({ block: "nearest" });
  }
</script>

{#snippet plate(seat: Seat, portrait: "above" | "beside" | "none")}
  <div data-seat={seat}>
    <Plate player={players[seat]} active={turn.includes(seat)} {portrait} />
  </div>
{/snippet}

<div class={["table felt", seating, { large: viewport.large && !compact }]} bind:this={root}>
  <div class="play-area" bind:clientWidth={width} bind:clientHeight={height}>
    <div class="seats">
      {#each compact ? seats : seats.slice(1) as seat (seat)}
        <div class={["seat", SIDES[seats.indexOf(seat)]]}>
          {@render plate(seat, compact ? "none" : "above")}
        </div>
      {/each}
      <div class="middle">
        <div class="surface">
          <Trick
            plays={trick}
            shape={compact ? "columns" : seating === "line" ? "row" : "cross"}
            {seats}
            {players}
            {winning}
            {locate}
            held={(card) => held[card]}
            onplay={ontrick}
          />
          {#if centre}<div class="centre">{@render centre()}</div>{/if}
        </div>
      </div>
    </div>
  </div>
  {#if hand}
    <div class="hand"><Hand bind:this={fan} {...hand} {locate} /></div>
  {/if}
  {#if !compact || prompt}
    <div class="near">
      {#if !compact}{@render plate(bottom, "beside")}{/if}
      <div class="prompt">{@render prompt?.()}</div>
    </div>
  {/if}
</div>

<style>
  .table {
    --plate-text: var(--text-small);
    --face-width: max(58px, 2.75rem);
    display: grid;
    grid-template: "play-area" 1fr "near" auto "hand" auto / minmax(0, 1fr);
    height: 100%;
    overflow-x: clip;
    container: table / inline-size;
  }
  .line {
    --face-width: 2.75rem;
  }
  .large:not(.line) {
    --plate-text: var(--text-body);
    --face-width: 5rem;
  }
  .play-area {
    display: grid;
    margin-right: var(--beside-table, 0);
  }
  .seats {
    position: relative;
    display: grid;
    grid-template: "top top top" auto "left middle right" 1fr / auto minmax(0, 1fr) auto;
    justify-self: center;
    width: min(100%, 58rem);
    padding: 10px 6px 4px;
  }
  .seat {
    position: relative;
    place-self: center;
    width: calc(var(--plate-text) * 8.2);
    max-width: 100%;
  }
  .bottom {
    grid-area: bottom;
  }
  .top {
    grid-area: top;
  }
  .left {
    grid-area: left;
  }
  .right {
    grid-area: right;
  }
  .middle {
    position: relative;
    grid-area: middle;
    min-height: max(62px, min(7rem - 50px, 110px));
  }
  /* A box of its own, because browsers give no units from a container that a grid stretched. */
  .surface {
    position: absolute;
    inset: 0;
    container-type: size;
  }

  /* The table itself: a wooden rail, which runs under the other players' faces, around the baize. */
  :is(.arc, .around, .line) .seats::before {
    --rail: calc(var(--face-width) * 0.17);
    content: "";
    position: absolute;
    inset: calc(var(--face-width) * 0.62) -9% 8px;
    border: var(--rail) solid transparent;
    border-radius: 50% / min(48%, 170px);
    background:
      url("./weave.svg") padding-box,
      radial-gradient(closest-side, light-dark(#27805f, #1b4a3c), light-dark(#1a634b, #12332a))
        padding-box,
      linear-gradient(light-dark(#9b6a3f, #5f4129), light-dark(#5d381f, #362214)) border-box;
    box-shadow:
      0 0 0 1px rgb(0 0 0 / 0.4),
      0 8px 20px rgb(0 0 0 / 0.35),
      inset 0 0 0 1.5px rgb(0 0 0 / 0.45),
      inset 0 6px 22px rgb(0 0 0 / 0.35);
  }
  .line .seats::before {
    inset-inline: 0;
    bottom: 2px;
    border-radius: 72px;
  }
  .around .seats {
    padding-inline: 16px;
  }
  .around .seats::before {
    inset-inline: calc(var(--plate-text) * 4.1 + 12px);
    border-radius: 50rem;
  }
  .around :is(.left, .right) {
    margin-bottom: 3rem;
  }
  :is(.arc, .line) .seats {
    grid-template-areas: "left top right" "middle middle middle";
    grid-template-columns: repeat(3, minmax(0, 1fr));
    column-gap: 3px;
    max-width: min(100% - 12px, 34rem);
    padding-inline: 0;
  }
  :is(.arc, .line) .seat {
    align-self: start;
  }
  .arc :is(.left, .right) {
    top: 24px;
  }
  .arc .middle {
    margin-bottom: 22px;
  }
  :is(.line, .around) .middle {
    margin-bottom: 12px;
  }
  .compact .seats {
    grid-template-areas: "bottom left top right" "middle middle middle middle";
    grid-template-columns: repeat(4, minmax(0, 1fr));
    column-gap: 6px;
    max-width: 36rem;
    padding: 4px 6px;
  }
  .compact .seat {
    place-self: start stretch;
    width: auto;
  }

  .centre {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    text-align: center;
    pointer-events: none;
  }
  .centre > :global(*) {
    pointer-events: auto;
  }
  .near {
    --face-width: 44px;
    position: relative;
    display: flex;
    flex-wrap: wrap;
    grid-area: near;
    align-items: center;
    gap: 4px 10px;
    justify-self: center;
    width: min(100% - var(--beside-table, 0px), 34rem);
    min-height: 3.4rem;
    margin-right: var(--beside-table, 0);
    padding: 0 8px 0 10px;
  }
  .compact .near {
    min-height: 0;
  }
  .prompt {
    flex: 1 1 11rem;
    min-width: 0;
  }
  .hand {
    grid-area: hand;
    width: min(100%, 66rem);
    margin: auto;
    padding: 12px 4px 10px;
  }
  .large .near {
    --face-width: 60px;
    margin-top: 8px;
  }
  .large .hand {
    padding: 22px 12px;
  }
  @container (width < 17rem) {
    .seats {
      --face-width: 52px;
    }
  }
  @container (width >= 376px) {
    .hand {
      padding-inline: 7px;
    }
  }
</style>
