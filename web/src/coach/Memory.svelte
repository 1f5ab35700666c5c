<!-- @component What is still out, and what is known of the other hands. `brief` is the cards alone. -->
<script lang="ts">
  import { cardText, rankText, SUIT_NAMES, SUITS, type Suit } from "$lib/cards";
  import SuitMark from "$lib/cards/SuitMark.svelte";
  import type { MemoryOut } from "$lib/wire";
  import { counted, listed } from "$lib/words";
  import { preferences } from "./preferences.svelte";
  import Prose from "./Prose.svelte";

  let { memory, brief = false }: { memory: MemoryOut; brief?: boolean } = $props();

  const outOf = (suit: Suit) =>
    memory.rivals.filter((rival) => rival.voids.includes(suit)).map((rival) => rival.name);
  const chances = $derived(
    memory.rivals.flatMap(({ name, queen }) =>
      queen && queen < 1 ? [`${name} ${Math.round(queen * 100)}%`] : [],
    ),
  );
</script>

<div class={{ brief }}>
  {#if brief}<span class="muted">Still out</span>{/if}
  <ul aria-label="Cards still out">
    {#each SUITS as suit (suit)}
      {const lacking = $derived(outOf(suit))}
      <li>
        <span class={["suit", suit]} role="img" aria-label={SUIT_NAMES[suit]}>
          <SuitMark {suit} />
        </span>
        <span class="ranks">{memory.out[suit].map(rankText).join(" ") || "all gone"}</span>
        {#if !brief && lacking.length && memory.out[suit].length}
          <span class="void muted">{lacking.join(", ")}: none</span>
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
    <p><Prose text="You passed {memory.passed_to} the {listed(memory.passed.map(cardText))}." /></p>
  {/if}
  {#if !brief && memory.unseen}
    <p class="muted">{counted(memory.unseen, "card")} listed here went by unseen.</p>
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
    margin-inline-start: 0.3em;
  }
  .brief .ranks {
    font-weight: 400;
    word-spacing: 0;
  }
</style>
