<!-- @component The 52 keys. They never move: one that cannot be used is greyed out in its place. -->
<script lang="ts">
  import { cardName, RANKS, rankText, SUITS, type Card } from "$lib/cards";
  import SuitMark from "$lib/cards/SuitMark.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import { t } from "$lib/words";
  import type { Key } from "./keys";

  interface Props {
    keyOf: (card: Card) => Key;
    /** The coach's choice. */
    suggested: readonly Card[];
    /** Saved for later by the coach's plan. */
    kept?: readonly Card[];
    oncard: (card: Card) => void;
  }
  let { keyOf, suggested, kept = [], oncard }: Props = $props();

  const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
  const STEPS: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -RANKS.length,
    ArrowDown: RANKS.length,
  };

  let group: HTMLElement;
  let stop = $state(DECK[0]);

  function move(event: KeyboardEvent, card: Card) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = (DECK.indexOf(card) + step + DECK.length) % DECK.length;
    group.querySelectorAll("button")[next].focus();
  }
</script>

<div class="picker" role="group" aria-label={t("real-card-picker")} bind:this={group}>
  {#each SUITS as suit (suit)}
    <div class="suit" style:--ink="var(--ink-{suit})">
      {#each RANKS as rank (rank)}
        {const card = $derived(rank + suit)}
        {const { barred, pressed, mine, gone } = $derived(keyOf(card))}
        {const advised = $derived(!barred && suggested.includes(card))}
        {const keep = $derived(mine && kept.includes(card))}
        <button
          type="button"
          class={{ mine, gone, advised }}
          aria-label={[
            cardName(card),
            mine ? t("mark-yours") : gone && t("mark-played"),
            advised ? t("mark-advised") : keep && t("mark-kept"),
          ]
            .filter(Boolean)
            .join(", ")}
          aria-disabled={Boolean(barred)}
          aria-pressed={pressed}
          tabindex={card === stop ? 0 : -1}
          onfocus={() => (stop = card)}
          onkeydown={(event) => move(event, card)}
          onclick={() => oncard(card)}
        >
          {rankText(card)}<SuitMark {suit} />
          {#if pressed || advised || keep}
            <span class="badge">
              <Icon name={pressed ? "check" : advised ? "bulb" : "keep"} size={12} />
            </span>
          {/if}
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .picker {
    container-type: inline-size;
    display: grid;
    gap: var(--suit-gap, 7px);
    user-select: none;
  }
  .suit {
    display: grid;
    grid-auto-rows: minmax(var(--key-height), auto);
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 2px 3px;
  }
  @container (min-width: 556px) {
    .suit {
      --key-fit: 3.1cqi;
      grid-template-columns: repeat(13, minmax(0, 1fr));
    }
  }
  button {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1px;
    padding: 0;
    border: 1px solid transparent;
    border-radius: 8px;
    background: var(--paper);
    color: var(--ink);
    font: 700 clamp(var(--text-small), var(--key-fit, 5.6cqi), var(--key-text, 1.2rem)) / 1
      var(--font-index);
    letter-spacing: -0.04em;
  }
  /* Where a key is narrow for its text, the suit goes under the rank. */
  @container (width < 19rem) or ((width >= 556px) and (width < 34rem)) {
    button {
      flex-direction: column;
      padding-block: 2px 8px;
    }
  }
  button:focus-visible {
    z-index: 1;
    outline-offset: 0;
  }
  button[aria-disabled="false"]:active {
    filter: brightness(0.85);
  }
  [aria-disabled="true"] {
    background: rgb(0 0 0 / 0.2);
    color: rgb(255 255 255 / 0.5);
    cursor: default;
  }
  .gone[aria-disabled="true"] {
    border-color: rgb(255 255 255 / 0.06);
    background: none;
    color: rgb(255 255 255 / 0.14);
  }
  .mine[aria-disabled="true"] {
    border-color: rgb(255 255 255 / 0.45);
    background: rgb(255 255 255 / 0.1);
    color: rgb(255 255 255 / 0.75);
  }
  .mine::after {
    position: absolute;
    bottom: 3px;
    width: 14px;
    border-top: 2px solid;
    content: "";
  }
  [aria-pressed="true"] {
    background: #cdeedd;
    box-shadow: inset 0 0 0 2px #17614a;
  }
  .advised {
    z-index: 1;
    box-shadow:
      0 0 0 3px var(--coach),
      0 0 0 4px white;
  }
  .badge {
    position: absolute;
    top: -2px;
    right: -2px;
    display: flex;
    padding: 2px;
    border-radius: 50%;
    background: var(--coach);
    color: white;
  }
  [aria-pressed="true"] .badge {
    background: #17614a;
  }
  @media (forced-colors: active) {
    [aria-disabled="true"] {
      color: GrayText;
    }
  }
</style>
