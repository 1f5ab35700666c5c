<!-- @component Which way the cards go, shown in the middle of the table during the pass. -->
<script lang="ts">
  import type { Seat } from "$lib/cards";
  import Icon from "$lib/ui/Icon.svelte";
  import type { DealOut } from "$lib/wire";

  let { deal, names }: { deal: DealOut; names: Record<Seat, string> } = $props();
</script>

<div>
  <span>
    <Icon
      name={deal.direction === "left" || deal.direction === "right" ? deal.direction : "up"}
      size={30}
    />
  </span>
  <p>
    <b>Pass three cards {deal.direction}</b>
    {#if deal.hand?.pass_to}to <bdi>{names[deal.hand.pass_to]}</bdi>{/if}
  </p>
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    gap: 0.6rem;
  }
  span {
    display: grid;
    place-items: center;
    width: 3.6rem;
    height: 3.6rem;
    border: 1.5px solid;
    border-radius: 50%;
    color: var(--gold);
  }
  p {
    margin: 0;
    color: var(--muted);
  }
  b {
    display: block;
    color: var(--text);
    font: 600 1.25rem/1.3 var(--font-display);
  }
  @container (max-height: 140px) {
    span {
      display: none;
    }
  }
</style>
