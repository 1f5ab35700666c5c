<!-- @component Everything that a seat has seen of the hand: the pass, each trick, and what is out. -->
<script lang="ts">
  import { seatsFrom, type Seat } from "$lib/cards";
  import CardText from "$lib/cards/CardText.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import type { SceneOut } from "$lib/wire";
  import { rich, t, yourName } from "$lib/words";
  import Memory from "../coach/Memory.svelte";
  import Cards from "../review/Cards.svelte";

  let { scene, open = $bindable() }: { scene: SceneOut; open: boolean } = $props();

  const seats = $derived(seatsFrom(scene.seat));
  const tricks = $derived([...scene.tricks, ...(scene.trick ? [scene.trick] : [])]);
  const nameOf = (seat: Seat) => (seat === scene.seat ? yourName() : scene.seats[seat].name);
</script>

<Sheet bind:open title={t("learn-hand-so-far")}>
  <div class="stack">
    {#if scene.received.length}
      <p>
        <Rich text={rich("learn-received-from", { player: nameOf(scene.pass_from) })} />
        <Cards cards={scene.received} />
      </p>
    {/if}
    {#if tricks.length}
      <ol aria-label={t("learn-tricks")}>
        {#each tricks as { plays, winning }, number (number)}
          <li>
            {#each plays as { seat, card } (seat)}
              <span class={{ won: seat === winning && plays.length === seats.length }}>
                <small><bdi>{nameOf(seat)}</bdi></small>
                {#if card}<CardText {card} />{:else}?{/if}
              </span>
            {/each}
          </li>
        {/each}
      </ol>
      <small class="muted">{t("learn-each-row-trick")}</small>
      <p>{scene.hearts_broken ? t("learn-hearts-are-broken") : t("learn-hearts-not-broken")}</p>
    {:else}
      <p>{t("learn-no-card-played")}</p>
    {/if}
    <h3>{t("learn-cards-still-out")}</h3>
    <Memory memory={scene.memory} />
  </div>
</Sheet>

<style>
  ol {
    display: grid;
    gap: 4px;
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(22%, 3.6rem), 1fr));
    gap: 4px;
    padding-bottom: 4px;
    border-bottom: 1px solid var(--line);
  }
  span {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0 0.25em;
    padding: 2px 0;
    overflow-wrap: anywhere;
    border: 2px solid transparent;
    border-radius: 10px;
  }
  .won {
    border-color: var(--text);
  }
</style>
