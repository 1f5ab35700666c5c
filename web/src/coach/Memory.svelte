<!-- @component What is still out, and what is known of the other hands. `brief` is the cards alone. -->
<script lang="ts">
  import { rankText, suitName, SUITS, type Suit } from "$lib/cards";
  import SuitMark from "$lib/cards/SuitMark.svelte";
  import type { MemoryOut } from "$lib/wire";
  import { t } from "$lib/words";
  import { preferences } from "./preferences.svelte";
  import Prose from "./Prose.svelte";

  let { memory, brief = false }: { memory: MemoryOut; brief?: boolean } = $props();

  const outOf = (suit: Suit) =>
    memory.rivals.filter((rival) => rival.voids.includes(suit)).map((rival) => rival.name);
  const chances = $derived(
    memory.rivals.flatMap(({ name, queen }) =>
      queen && queen < 1
        ? [t("coach-queen-chance", { player: name, percent: Math.round(queen * 100) })]
        : [],
    ),
  );
</script>

<div class={{ brief }}>
  {#if brief}<span class="muted">{t("coach-still-out")}</span>{/if}
  <ul aria-label={t("coach-cards-still-out-2")}>
    {#each SUITS as suit (suit)}
      {const lacking = $derived(outOf(suit))}
      <li>
        <span class={["suit", suit]} role="img" aria-label={suitName(suit)}>
          <SuitMark {suit} />
        </span>
        <span class="ranks">{memory.out[suit].map(rankText).join(" ") || t("coach-all-gone")}</span>
        {#if !brief && lacking.length && memory.out[suit].length}
          <span class="void muted">{t("coach-void", { names: lacking.join(", ") })}</span>
        {/if}
      </li>
    {/each}
  </ul>
  {#if !brief}
    <p>
      <Prose text={memory.queen} />
      {#if preferences.numbers}<span class="muted">{chances.join(", ")}</span>{/if}
    </p>
  {/if}
  {#if !brief && memory.passed_to}
    <p>
      <Prose text={t("coach-you-passed", { player: memory.passed_to, cards: memory.passed })} />
    </p>
  {/if}
  {#if !brief && memory.unseen}
    <p class="muted">{t("coach-unseen", { count: memory.unseen })}</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
  }
  p,
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.4em;
  }
  .D,
  .H {
    color: var(--danger);
  }
  .ranks {
    font-weight: 600;
    word-spacing: 0.12em;
  }
  .void {
    margin-left: auto;
    text-align: end;
  }
  .brief {
    display: block;
    padding-top: 3px;
    border-top: 1px solid var(--line);
  }
  .brief ul {
    display: inline;
  }
  .brief li {
    display: inline-block;
    margin-inline-end: 0.45em;
  }
  .brief > span {
    margin-inline-end: 0.3em;
  }
  .brief .ranks {
    font-weight: 400;
    word-spacing: 0;
  }
</style>
