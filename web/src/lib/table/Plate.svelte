<!--
@component A player, lit on their turn: the face above the name, `beside` it, or with no room for a
face `none`. It fills its box's width.
-->
<script lang="ts">
  import Face from "../faces/Face.svelte";
  import { levelName, LEVELS } from "../house";
  import { signed, t } from "../words";
  import type { Player } from "./props";
  import Taken from "./Taken.svelte";

  interface Props {
    player: Player;
    active: boolean;
    portrait?: "above" | "beside" | "none";
  }
  let { player, active, portrait = "none" }: Props = $props();

  const { name, knownAs, face, computer, points, total, taken, count = 0 } = $derived(player);
  const rank = $derived(player.level ? LEVELS.indexOf(player.level) : -1);
</script>

<div class={["plate", portrait, { active, stung: taken?.includes("QS") }]}>
  {#if portrait !== "none"}
    <div class="portrait">
      {#each { length: portrait === "above" ? Math.ceil(count / 2) : 0 }, index}
        <i style:--place={index}></i>
      {/each}
      <Face name={knownAs ?? name} {face} {computer} />
    </div>
  {/if}
  <div class="label">
    {#if computer}<span class="visually-hidden">{t("ui-computer")}</span>{/if}
    <div class="who">
      <bdi>{name}</bdi>
      {#if total !== undefined}
        <span class="total">
          <span class="visually-hidden">{t("ui-total")}</span>
          {signed(total)}
        </span>
      {/if}
    </div>
    {#if player.note}
      <small class="note">{player.note}</small>
    {:else if rank >= 0}
      <small class="level" style:--stars={rank + 1}><span>{levelName(LEVELS[rank])}</span></small>
    {/if}
    {#if points !== undefined}
      <span class="visually-hidden">{t("plate-points", { points })}</span>
      <div class="taken" aria-hidden="true">
        {#if taken}<Taken cards={taken} />{:else if points}
          <b>{points > 0 ? "+" : ""}{signed(points)}</b>
        {/if}
      </div>
    {/if}
  </div>
  {#if active}<span class="visually-hidden">{t("ui-to-play")}</span>{/if}
</div>

<style>
  .plate {
    --dark: color-mix(in srgb, var(--felt) 55%, black);
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    font-size: max(var(--plate-text, 0px), var(--text-small));
    line-height: 1.25;
  }
  .portrait {
    position: relative;
    display: flex;
  }
  .portrait > :global(span) {
    position: relative;
    box-shadow:
      0 0 0 3px var(--dark),
      0 3px 10px 2px rgb(0 0 0 / 0.4);
    transition: box-shadow 0.2s;
  }
  .active .portrait > :global(span) {
    box-shadow:
      0 0 0 4px var(--turn),
      0 0 20px 5px color-mix(in srgb, var(--turn) 55%, transparent);
  }
  .stung .portrait > :global(span) {
    animation: wince 0.6s 0.2s;
  }
  .stung :global(svg .eyes) {
    animation: squint 1.4s 0.1s;
  }
  /* The backs of the cards held, fanned out behind the head. */
  i {
    position: absolute;
    bottom: 12%;
    left: 10%;
    width: 36%;
    height: 54%;
    border: 1.5px solid var(--paper);
    border-radius: 4px;
    background: var(--card-back);
    box-shadow: 0 0 2px rgb(0 0 0 / 0.5);
    rotate: calc(var(--place) * 9deg - 66deg);
    transform-origin: 20% 115%;
  }
  .label {
    z-index: 1;
    display: flex;
    justify-content: center;
    align-items: center;
    flex-direction: column;
    min-width: min(100%, 5.4em);
    max-width: 100%;
    padding: 0.2em 0.45em;
    border-radius: 0.7em;
    background: var(--dark);
    box-shadow: 0 0 0 1px rgb(255 255 255 / 0.14);
    text-align: center;
  }
  .active .label {
    --muted: var(--on-turn);
    background: var(--turn);
    color: var(--on-turn);
  }
  .who {
    display: flex;
    justify-content: center;
    align-items: center;
    max-width: 100%;
  }
  bdi {
    max-width: 100%;
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .total {
    margin-left: 0.45em;
    padding-left: 0.4em;
    border-left: 1px solid color-mix(in srgb, currentColor 35%, transparent);
    font-variant-numeric: tabular-nums;
    line-height: 1;
    white-space: nowrap;
  }
  small {
    max-width: 100%;
    color: var(--muted);
  }
  .note {
    font-style: italic;
  }
  .taken {
    display: flex;
    gap: 4px;
  }
  b {
    padding: 0 0.35em;
    border-radius: 1em;
    background: var(--points);
    box-shadow: 0 0 0 1.5px #fff;
    color: #fff;
  }

  .above .label {
    margin-top: -4px;
  }
  .above .taken {
    position: absolute;
    top: 0;
    right: max(0px, 50% - var(--face-width) * 0.36 - 3em);
    flex-flow: column wrap-reverse;
    align-items: end;
    justify-content: center;
    column-gap: calc(var(--face-width) * 0.7);
    height: max(var(--face-width) - 6px, 2.7em + 5px);
    margin-top: min(0px, var(--face-width) - 2.7em - 11px);
  }
  .beside {
    display: flex;
    max-width: 100%;
    align-items: center;
  }
  .beside .portrait {
    z-index: 2;
  }
  .beside .label {
    z-index: auto;
    min-width: 0;
    margin-left: -14px;
    padding-left: calc(14px + 0.5em);
  }
  .beside .who {
    flex-direction: column;
    max-width: min(100%, 6em);
  }
  .beside .taken {
    position: absolute;
    z-index: 2;
    bottom: calc(100% - 1px);
    left: calc(var(--face-width, 40px) * 0.7);
    white-space: nowrap;
  }
  :is(.beside, .none) .total {
    margin: 0;
    padding: 0;
    border: 0;
    line-height: inherit;
  }
  .none .label {
    flex-flow: row wrap;
    gap: 0 0.4em;
    width: 100%;
    padding-inline: 0.2em;
  }
  .none .who {
    display: contents;
  }
  .none bdi {
    width: 100%;
  }
  .taken:not(:has(*)) {
    display: none;
  }

  /* With large text on a phone, everything stacks, and the level is so many pips. */
  @container table (width < 17rem) {
    .above .label {
      width: 100%;
      padding-inline: 2px;
    }
    .above .who {
      flex-direction: column;
    }
    .above .total {
      margin: 0;
      padding: 0;
      border: 0;
      line-height: 1.1;
    }
    .level span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .level::after {
      content: "";
      display: block;
      width: calc(var(--stars) * 14px);
      height: 14px;
      background: radial-gradient(circle, currentColor 4px, transparent 5px) 0 / 14px;
    }
    .plate .taken {
      position: static;
      flex-flow: row wrap;
      justify-content: center;
      gap: 4px;
      height: auto;
      margin: 2px 0;
    }
    .beside :is(.label, .who) {
      flex-flow: row wrap;
      gap: 0 0.4em;
    }
  }
  @keyframes wince {
    20%,
    60% {
      rotate: -12deg;
    }
    40%,
    80% {
      rotate: 10deg;
    }
  }
  @keyframes squint {
    10%,
    85% {
      scale: 1.05 0.2;
    }
  }
</style>
