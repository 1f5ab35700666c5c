<!-- @component Something the coach says unasked. With `onopen` it is one line that leads to the rest. -->
<script lang="ts">
  import { cardText } from "$lib/cards";
  import Icon from "$lib/ui/Icon.svelte";
  import type { AlertOut } from "$lib/wire";
  import Prose from "./Prose.svelte";

  let { alert, onopen }: { alert: AlertOut; onopen?: () => void } = $props();

  const TITLES = {
    "moon-threat": "Moon threat",
    "moon-chance": "A moon is possible",
    "game-may-end": "This hand may end the game",
  };
  const keep = $derived(alert.cards.map((card) => `: ${cardText(card)} may stop it`).join(""));
</script>

{#snippet icon()}
  <span class="icon">
    <Icon name={alert.kind === "game-may-end" ? "crown" : "moon"} size={15} />
  </span>
{/snippet}

{#if onopen}
  <button type="button" onclick={onopen}>
    {@render icon()}
    {TITLES[alert.kind]}<Prose text={keep} />
  </button>
{:else}
  <p>{@render icon()} <Prose text={alert.text} /></p>
{/if}

<style>
  p {
    margin: 0;
  }
  button {
    display: block;
    padding: 0;
    border: 0;
    background: none;
    color: var(--warn);
    font-weight: 700;
    text-align: start;
  }
  .icon {
    color: var(--warn);
    line-height: 1;
  }
</style>
