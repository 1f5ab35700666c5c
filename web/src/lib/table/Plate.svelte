<!-- @component A player's name and points, lit on their turn. -->
<script lang="ts">
  import SuitMark from "../cards/SuitMark.svelte";
  import Icon from "../ui/Icon.svelte";
  import { counted, signed } from "../words";
  import type { Player } from "./props";

  let { player, active }: { player: Player; active: boolean } = $props();
</script>

<div class={["plate", { active }]}>
  <span class="name">
    {#if player.computer}
      <span role="img" aria-label="Computer:"><Icon name="computer" size={13} /></span>
    {/if}
    <bdi>{player.name}</bdi>
  </span>
  {#if player.points !== undefined}
    <span class="score" aria-hidden="true">
      {#key player.points}
        <b class={{ taken: player.points !== 0 }}><SuitMark suit="H" />{signed(player.points)}</b>
      {/key}
      {#if player.total !== undefined}<span>total {signed(player.total)}</span>{/if}
    </span>
    <span class="visually-hidden">
      {counted(player.points, "point")} this hand.
      {#if player.total !== undefined}Total {player.total}.{/if}
    </span>
  {/if}
  {#if active}<span class="visually-hidden">To play.</span>{/if}
  {#if player.note}<span class="note">{player.note}</span>{/if}
</div>

<style>
  .plate {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    width: var(--plate-width);
    padding: 0.25em 0.2em 0.3em;
    border-radius: 0.85em;
    background: color-mix(in srgb, var(--felt) 70%, black);
    box-shadow: 0 0 0 1px rgb(255 255 255 / 0.12);
    font-size: var(--plate-text);
    line-height: 1.3;
    transition: box-shadow 0.2s;
  }
  .active {
    box-shadow:
      0 0 0 2.5px var(--gold),
      0 0 18px rgb(243 207 122 / 0.4);
  }
  .name {
    display: flex;
    align-items: center;
    gap: 0.25em;
    max-width: 100%;
    font-weight: 650;
  }
  .name span {
    display: flex;
    color: var(--muted);
  }
  .active .name {
    color: var(--gold);
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .score {
    display: flex;
    align-items: center;
    gap: 0.3em;
    color: var(--muted);
    font-size: 0.82em;
    white-space: nowrap;
  }
  b {
    display: inline-flex;
    align-items: center;
    gap: 0.15em;
    padding: 0 0.25em;
    border-radius: 0.6em;
  }
  .taken {
    background: #b92535;
    color: #fff;
    animation: pop 0.4s;
  }
  .note {
    position: absolute;
    top: calc(100% - 0.25em);
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--on-gold);
    font-size: 0.78em;
    font-weight: 600;
    white-space: nowrap;
  }
  @keyframes pop {
    40% {
      scale: 1.4;
    }
  }
</style>
