<!-- @component Two lines through one deal, trick by trick. Choosing a card shows it on the table. -->
<script lang="ts">
  import type { Line } from "$lib/wire";
  import { t } from "$lib/words";
  import Cards from "../review/Cards.svelte";
  import { trickAt } from "../review/moments";
  import { turnsOf, whose, type Turn } from "./lines";

  interface Props {
    pair: readonly [Line, Line];
    shown: Line;
    moment: number;
    onpick: (line: Line, moment: number) => void;
  }
  let { pair, shown, moment, onpick }: Props = $props();

  const columns = $derived(pair.map((line) => ({ line, turns: turnsOf(line.review) })));
  const tricks = $derived(columns[0].turns.map(({ trick }) => trick));
  const cardsIn = (trick: number) =>
    columns.map(({ turns }) => turns.find((turn) => turn.trick === trick)?.cards.join());
  const parted = $derived(tricks.find((trick) => new Set(cardsIn(trick)).size > 1));
</script>

<!-- On a phone, only this much shows below the table. -->
<div class="panel now" aria-live="polite">
  {#each columns as { line, turns } (line)}
    {const turn = $derived(turns.find((one) => trickAt(one.moment) === (trickAt(moment) || 1)))}
    <span>
      <bdi>{whose(line)}</bdi>
      {#if turn}{@render choice(turn)}{/if}
    </span>
  {/each}
</div>

{#snippet choice({ cards, took }: Turn)}
  <Cards {cards} />
  {#if took}<small>{t("daily-took", { points: took })}</small>{/if}
{/snippet}

<section class="panel" aria-label={t("daily-side-by-side")}>
  <h2>{t("daily-side-by-side")}</h2>
  <p class="muted">
    {#if parted === undefined}
      {t("daily-both-chose-same")}
    {:else}
      {parted ? t("daily-parted-in-trick", { trick: parted }) : t("daily-parted-in-pass")}
    {/if}
  </p>
  <table style:--letters={t("the-pass").length}>
    <thead>
      <tr>
        <th scope="col"><span class="visually-hidden">{t("daily-trick")}</span></th>
        {#each pair as line (line)}<th scope="col"><bdi>{whose(line)}</bdi></th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each tricks as trick (trick)}
        <tr class={{ parted: trick === parted }}>
          <th scope="row" class="muted">{trick || t("the-pass")}</th>
          {#each columns as { line, turns } (line)}
            {const turn = $derived(turns.find((one) => one.trick === trick))}
            <td>
              {#if turn}
                <button
                  aria-current={line === shown && trickAt(turn.moment) === trickAt(moment)}
                  onclick={() => turn && onpick(line, turn.moment)}
                >
                  {@render choice(turn)}
                </button>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  .now {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 4px 12px;
    padding-block: 8px;
    font-size: var(--text-small);
  }
  h2 {
    margin-bottom: 0.2rem;
    font-size: var(--text-large);
  }
  p {
    margin-bottom: 0.5rem;
    font-size: var(--text-small);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th {
    padding: 0 6px;
    font-size: var(--text-small);
    overflow-wrap: anywhere;
    text-align: start;
  }
  th:first-child {
    width: min(var(--letters) * 0.6rem, 22vw);
    padding: 0;
    font-weight: 400;
  }
  td {
    padding: 0;
  }
  .parted {
    border-top: 2px dashed var(--coach-text);
  }
  button {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.4rem;
    width: 100%;
    min-height: 40px;
    padding: 2px 6px;
    border: 0;
    border-radius: 10px;
    background: none;
    text-align: start;
  }
  button:hover,
  [aria-current="true"] {
    background: var(--surface-2);
  }
  small {
    color: var(--warn);
    overflow-wrap: anywhere;
    font-weight: 600;
  }
</style>
