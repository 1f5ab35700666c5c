<!-- @component Which way the cards go, shown in the middle of the table during the pass. -->
<script lang="ts">
  import type { Seat } from "$lib/cards";
  import Icon from "$lib/ui/Icon.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import type { DealOut } from "$lib/wire";
  import { rich, t, whether } from "$lib/words";

  let { deal, names }: { deal: DealOut; names: Record<Seat, string> } = $props();

  const { direction } = $derived(deal);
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
      <Rich
        text={rich("play-pass-sign", {
          choosing: whether(deal.hand.to_act),
          player: names[deal.hand.pass_to],
          direction,
        })}
      />
    {:else}<b>{t("passing-direction", { direction })}</b>{/if}
  </p>
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    gap: 6px;
  }
  span {
    display: grid;
    place-items: center;
    width: min(60px, 34cqh);
    aspect-ratio: 1;
    border: 1.5px solid;
    border-radius: 50%;
    background: rgb(0 0 0 / 0.14);
  }
  p {
    max-width: min(14rem, 96cqw);
    margin: 0;
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }
  p :global(b) {
    display: block;
    color: var(--text);
    font: 600 var(--text-title) / 1.2 var(--font-display);
  }
  @container (height < 7rem) {
    span {
      display: none;
    }
  }
</style>
