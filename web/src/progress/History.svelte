<!-- @component Past games, newest first, each hand a link to its review. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import type { HistoryGame, HistoryHand } from "$lib/wire";
  import { signed, t, whether } from "$lib/words";
  import { day, dayAndTime } from "./dates";
  import { panelsOf } from "./panels";

  let { entries }: { entries: readonly HistoryGame[] } = $props();

  const KINDS = $derived({
    solo: t("progress-against-computers"),
    friends: t("progress-with-friends"),
    real: t("ui-real-table"),
    practice: t("ui-replayed-hand"),
    duplicate: t("ui-against-par"),
  });

  function describe({ number, points, lost, taken_back }: HistoryHand, game: HistoryGame) {
    const mark = !taken_back ? "none" : game.kind === "practice" ? "replay" : "taken-back";
    return t("progress-hand-name", {
      number,
      points,
      slipped: whether(lost),
      tenths: lost ?? 0,
      mark,
    });
  }
</script>

{#each panelsOf(entries) as game (game.id)}
  {const tries = $derived(game.kind === "duplicate")}
  <article class="panel">
    <header>
      <div>
        <h3>{KINDS[game.kind]}</h3>
        <small class="muted">{(tries ? day : dayAndTime)(game.at)}</small>
      </div>
      {#if game.result}
        <b class={{ won: game.result.won }}>
          {#if game.result.won}<Icon name="crown" size={16} />{/if}
          {t("progress-place", { place: game.result.place, total: game.result.total })}
        </b>
      {/if}
    </header>
    <ol>
      {#each game.hands as hand (hand.id)}
        <li>
          <svelte:element
            this={hand.has_cards ? "a" : "div"}
            class="hand"
            href={hand.has_cards ? `/review/${hand.id}` : undefined}
            aria-label={hand.has_cards ? describe(hand, game) : undefined}
          >
            <small class="muted">{t("hand-number", { number: hand.number })}</small>
            <b>{signed(hand.points)}</b>
            {#if !hand.has_cards}
              <small class="muted">{t("progress-no-cards")}</small>
            {:else if game.kind === "practice"}
              <small class="muted">{t("progress-replay")}</small>
            {:else if hand.taken_back}
              <small class="muted">{t("progress-taken-back")}</small>
            {:else if hand.lost}
              <small class="lost">{t("points-lost", { tenths: hand.lost })}</small>
            {:else if hand.lost === 0}
              <small class="clean">{t("progress-no-slips")}</small>
            {/if}
          </svelte:element>
        </li>
      {/each}
    </ol>
    <footer>
      {#if game.result}
        <Button size="small" icon="chart" href="/game/{game.id}">{t("ui-game-summary")}</Button>
      {/if}
      {#if !tries && game.hands.some((hand) => hand.has_cards)}
        <Button
          size="small"
          variant="quiet"
          icon="download"
          aria-label={t("ui-download-this-game")}
          href="/api/history/{game.id}"
          download
        >
          {t("ui-download")}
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
