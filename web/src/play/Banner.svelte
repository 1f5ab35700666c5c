<!-- @component Marks a big moment, over the top bar so that it covers no card. Decorative. -->
<script lang="ts">
  import PlayingCard from "$lib/cards/PlayingCard.svelte";
  import { SUIT_PATHS } from "$lib/cards/suits";
  import { t } from "$lib/words";
  import type { Moment } from "./moments";

  let { moment }: { moment: Moment } = $props();

  const CRACK = "M50 0v24l-9 17 17 12-14 18 6 12v17";
  const id = $props.id();
</script>

<div class={moment} aria-hidden="true">
  {#if moment === "queen"}
    <span><PlayingCard card="QS" /></span>
    {t("play-the-queen-falls")}
  {:else}
    <svg viewBox="-12 0 124 100">
      {#each ["left", "right"] as half (half)}
        <clipPath id="{id}-{half}"><path d="{CRACK}H{half === 'left' ? 0 : 100}V0Z" /></clipPath>
        <path class={half} d={SUIT_PATHS.H} clip-path="url(#{id}-{half})" />
      {/each}
    </svg>
    {t("play-hearts-are-broken")}
  {/if}
</div>

<style>
  div {
    --card-width: 30px;
    position: fixed;
    z-index: 5;
    top: 3px;
    display: flex;
    align-items: center;
    justify-content: center;
    inset-inline: 0;
    margin: 0 auto;
    gap: 12px;
    width: min(100% - 8px, 24rem);
    min-height: 50px;
    padding: 4px 14px;
    border: 1.5px solid rgb(255 255 255 / 0.7);
    border-radius: 16px;
    background: var(--points);
    box-shadow: 0 6px 24px rgb(0 0 0 / 0.45);
    color: #fff;
    font: 600 var(--text-title) / 1.1 var(--font-display);
    animation: drop 0.35s cubic-bezier(0.2, 1.4, 0.5, 1);
    pointer-events: none;
  }
  .queen {
    background: var(--queen);
  }
  span {
    rotate: -9deg;
    animation: topple 0.7s 0.1s backwards cubic-bezier(0.5, 0, 0.4, 1.5);
  }
  svg {
    flex: none;
    width: 44px;
    fill: #fff;
  }
  .left,
  .right {
    rotate: -9deg;
    transform-origin: 50px 100px;
    animation: crack 0.3s 0.35s backwards;
  }
  .right {
    rotate: 9deg;
  }
  @keyframes drop {
    from {
      translate: 0 -100%;
    }
  }
  @keyframes crack {
    from {
      rotate: 0deg;
    }
  }
  @keyframes topple {
    from {
      rotate: 40deg;
      translate: 0 -60px;
    }
  }
</style>
