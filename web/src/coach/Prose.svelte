<!-- @component A sentence from the coach, with the cards in it picked out. -->
<script lang="ts">
  let { text }: { text: string } = $props();

  const SUIT_OF: Record<string, string> = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
  const parts = $derived(text.split(/((?:10|[2-9\p{Lu}])[♣♦♥♠])/u));
</script>

{#each parts as part, index (index)}{#if index % 2}<b class={SUIT_OF[part.slice(-1)]}>
      {part}
    </b>{:else}{part}{/if}{/each}

<style>
  b {
    font-variant-emoji: text;
    font-weight: 700;
  }
  .D,
  .H {
    color: var(--danger);
  }
  :global([data-deck="four-colour"]) .C {
    color: var(--good);
  }
  :global([data-deck="four-colour"]) .D {
    color: var(--focus);
  }
</style>
