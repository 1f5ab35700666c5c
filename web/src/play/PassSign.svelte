<!-- @component Which way the cards go, shown in the middle of the table during the pass. -->
<script lang="ts">
  import type { Seat } from "$lib/cards";
  import Icon from "$lib/ui/Icon.svelte";
  import type { DealOut } from "$lib/wire";

  let { deal, names }: { deal: DealOut; names: Record<Seat, string> } = $props();

  const WHERE = { left: "on your left", right: "on your right", across: "opposite you", none: "" };
</script>

<div>
  <span>
    <Icon
      name={deal.direction === "left" || deal.direction === "right" ? deal.direction : "up"}
      size={30}
    />
  </span>
  <p>
    {#if deal.hand?.pass_to}
      <b>{deal.hand.to_act ? "Pass three cards" : "Three cards go"}</b>
      to <bdi>{names[deal.hand.pass_to]}</bdi>, {WHERE[deal.direction]}
    {:else}<b>Passing {deal.direction}</b>{/if}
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
    max-width: 13rem;
    margin: 0;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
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
