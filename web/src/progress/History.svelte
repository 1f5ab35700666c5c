<!-- @component Past games, newest first, each hand a link to its review. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import type { HistoryGame, HistoryHand } from "$lib/wire";
  import { counted, signed } from "$lib/words";
  import { tenths } from "../review/figures";
  import { dayAndTime } from "./dates";

  /** A game that spans two pages comes as two entries. */
  let { entries }: { entries: readonly HistoryGame[] } = $props();

  const KINDS = {
    solo: "Against computers",
    friends: "With friends",
    real: "Real table",
    practice: "Replayed hand",
    duplicate: "Against par",
  };
  const PLACES = ["Won", "2nd", "3rd", "4th"];

  const games = $derived(
    entries.filter((game, index) => entries.findIndex(({ id }) => id === game.id) === index),
  );
  const handsOf = (game: HistoryGame) =>
    entries
      .flatMap(({ id, hands }) => (id === game.id ? hands : []))
      .filter((hand, index, all) => all.findIndex(({ id }) => id === hand.id) === index)
      .sort((a, b) => a.number - b.number);

  function describe({ number, points, lost, taken_back }: HistoryHand, game: HistoryGame) {
    const mark = game.kind === "practice" ? ", replay" : ", taken back";
    const mistakes = lost ? `, ${tenths(lost)} lost to mistakes` : "";
    return `Hand ${number}: ${counted(points, "point")}${mistakes}${taken_back ? mark : ""}`;
  }
</script>

{#each games as game (game.id)}
  <article class="panel">
    <header>
      <div>
        <h3>{KINDS[game.kind]}</h3>
        <small class="muted">{dayAndTime(game.at)}</small>
      </div>
      {#if game.result}
        <b class={{ won: game.result.won }}>
          {#if game.result.won}<Icon name="crown" size={16} />{/if}
          {PLACES[game.result.place - 1]} with {signed(game.result.total)}
        </b>
      {/if}
    </header>
    <ol>
      {#each handsOf(game) as hand (hand.id)}
        <li>
          <svelte:element
            this={hand.has_cards ? "a" : "div"}
            class="hand"
            href={hand.has_cards ? `/review/${hand.id}` : undefined}
            aria-label={hand.has_cards ? describe(hand, game) : undefined}
          >
            <small class="muted">Hand {hand.number}</small>
            <b>{signed(hand.points)}</b>
            {#if !hand.has_cards}
              <small class="muted">no cards</small>
            {:else if game.kind === "practice"}
              <small class="muted">replay</small>
            {:else if hand.taken_back}
              <small class="muted">taken back</small>
            {:else if hand.lost}
              <small class="lost">{tenths(hand.lost)} lost</small>
            {:else if hand.lost === 0}
              <small class="clean">no slips</small>
            {/if}
          </svelte:element>
        </li>
      {/each}
    </ol>
    <footer>
      {#if game.result}
        <Button size="small" icon="chart" href="/game/{game.id}">Game summary</Button>
      {/if}
      {#if handsOf(game).some((hand) => hand.has_cards)}
        <Button
          size="small"
          variant="quiet"
          icon="download"
          aria-label="Download this game"
          href="/api/history/{game.id}"
          download
        >
          Download
        </Button>
      {/if}
    </footer>
  </article>
{/each}

<style>
  article {
    padding-top: 0.6rem;
  }
  header,
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.25rem 0.5rem;
  }
  h3 {
    margin: 0;
    font: inherit;
    font-weight: 600;
    line-height: 1.2;
  }
  header b {
    display: flex;
    align-items: center;
    gap: 0.3em;
    font-size: 0.875rem;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.6rem, 1fr));
    gap: 5px;
    margin: 0.5rem 0;
    padding: 0;
    list-style: none;
  }
  .hand {
    display: grid;
    align-content: start;
    height: 100%;
    padding: 0.35rem 0;
    border: 1px solid var(--line);
    border-radius: 10px;
    color: inherit;
    line-height: 1.25;
    text-align: center;
    text-decoration: none;
  }
  div.hand {
    border-style: dashed;
  }
  a:hover {
    background: var(--surface-2);
  }
  .hand b {
    font-size: 1.2rem;
  }
  small {
    font-size: var(--text-small);
  }
  .won,
  .clean {
    color: var(--good);
  }
  .lost {
    color: var(--warn);
  }
</style>
