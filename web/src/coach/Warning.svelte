<!-- @component The check before a big mistake. Closing it keeps the cards in hand. -->
<script lang="ts">
  import { cardText, sortCards, type Card } from "$lib/cards";
  import Button from "$lib/ui/Button.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import { listed } from "$lib/words";
  import Prose from "./Prose.svelte";

  interface Props {
    cards: readonly Card[];
    reason: string;
    onanswer: (goAhead: boolean) => void;
  }
  let { cards, reason, onanswer }: Props = $props();

  const verb = $derived(cards.length > 1 ? "Pass" : "Play");
  let open = $state(true);
  let goAhead = false;

  function answer(chosen: boolean) {
    goAhead = chosen;
    open = false;
  }
</script>

<Sheet title="Are you sure?" bind:open onclose={() => onanswer(goAhead)}>
  <p><Prose text="The {listed(sortCards(cards).map(cardText))} could cost you. {reason}" /></p>
  {#snippet footer()}
    <Button onclick={() => answer(true)}>{verb} anyway</Button>
    <Button variant="primary" onclick={() => answer(false)}>Think again</Button>
  {/snippet}
</Sheet>
