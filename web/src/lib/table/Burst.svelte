<!-- @component Pips that fly out from behind a card that matters, and a halo that stays. -->
<script lang="ts">
  import type { Suit } from "../cards";
  import SuitMark from "../cards/SuitMark.svelte";

  let { suit }: { suit: Suit } = $props();
</script>

<div class={suit} aria-hidden="true">
  {#each { length: 12 }, pip}
    <i style:--turn-by="{pip * 30 + 12}deg" style:--reach={1.35 + (pip % 3) * 0.3}>
      <SuitMark {suit} />
    </i>
  {/each}
</div>

<style>
  div {
    position: absolute;
    z-index: -1;
    inset: 0;
    display: grid;
    place-items: center;
    border-radius: inherit;
    box-shadow: 0 0 8px 6px;
    color: #ff5468;
    pointer-events: none;
  }
  .S {
    color: #07050c;
  }
  i {
    position: absolute;
    display: flex;
    font-size: calc(var(--card-width) * 0.36);
    opacity: 0;
    animation: fly 1.1s 0.25s cubic-bezier(0.1, 0.7, 0.3, 1);
  }
  .S i {
    stroke: #fff;
    stroke-width: 6;
  }
  @keyframes fly {
    0% {
      opacity: 1;
      transform: rotate(var(--turn-by)) translateY(0);
    }
    75% {
      opacity: 1;
    }
    100% {
      transform: rotate(var(--turn-by)) translateY(calc(var(--card-width) * var(--reach) * -1));
    }
  }
</style>
