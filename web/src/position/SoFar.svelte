<!-- @component The position so far: the trick on the table, and the player's cards. -->
<script lang="ts">
  import { seatsFrom } from "$lib/cards";
  import CardText from "$lib/cards/CardText.svelte";
  import type { SetUpOut } from "$lib/wire";
  import { t, yourName } from "$lib/words";
  import SuitRows from "../review/SuitRows.svelte";

  let { shown }: { shown: SetUpOut } = $props();
</script>

{#if shown.turn}
  <ol aria-label={t("position-the-trick")}>
    {#each seatsFrom("S") as seat (seat)}
      {const card = $derived(shown.trick.find((play) => play.seat === seat)?.card)}
      <li aria-current={seat === shown.turn}>
        <span class="name">{seat === "S" ? yourName() : shown.names[seat]}</span>
        <span class={["card", { past: shown.trick.length === 4 }]}>
          {#if card}<CardText {card} />{/if}
        </span>
        <small class="muted">{t("points", { points: shown.points[seat] })}</small>
      </li>
    {/each}
  </ol>
{/if}
<SuitRows cards={shown.hand} label={t("ui-your-cards")} across />

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.4rem, 1fr));
    gap: 5px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    justify-items: center;
    padding: 2px;
    border-radius: 10px;
    background: var(--surface);
    line-height: 1.3;
  }
  [aria-current="true"] {
    box-shadow: 0 0 0 2px var(--turn);
  }
  .name {
    font-size: var(--text-small);
    font-weight: 600;
  }
  .card {
    min-height: 1.35em;
    font-size: var(--text-large);
  }
  .past {
    opacity: 0.8;
  }
</style>
