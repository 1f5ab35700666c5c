<!-- @component The check before a big mistake. Closing it keeps the cards in hand. -->
<script lang="ts">
  import { cardText, sortCards, type Card } from "$lib/cards";
  import Button from "$lib/ui/Button.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import { listed } from "$lib/words";
  import type { Objection } from "./consultation.svelte";
  import Prose from "./Prose.svelte";

  interface Props {
    cards: readonly Card[];
    objection: Objection;
    onanswer: (goAhead: boolean) => void;
  }
  let { cards, objection, onanswer }: Props = $props();

  const verb = $derived(cards.length > 1 ? "Pass" : "Play");
  const named = $derived(listed(sortCards(cards).map(cardText)));
  let open = $state(true);
  let goAhead = false;

  function answer(chosen: boolean) {
    goAhead = chosen;
    open = false;
  }
</script>

<Sheet
  title={objection.reason ? "Are you sure?" : "Not checked yet"}
  bind:open
  onclose={() => onanswer(goAhead)}
>
  {#if objection.reason}
    <p><Prose text="The {named} could cost you. {objection.reason}" /></p>
  {:else}
    <p><Prose text="The coach has not answered, so it can’t say if the {named} is safe." /></p>
  {/if}
  {#snippet footer()}
    <Button onclick={() => answer(true)}>{verb} anyway</Button>
    <Button variant="primary" onclick={() => answer(false)}>
      {objection.reason ? "Think again" : "Wait"}
    </Button>
  {/snippet}
</Sheet>
