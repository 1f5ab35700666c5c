<!-- @component The check before a big mistake. Closing it keeps the cards in hand. -->
<script lang="ts">
  import { sortCards, type Card } from "$lib/cards";
  import Button from "$lib/ui/Button.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import { t } from "$lib/words";
  import type { Objection } from "./consultation.svelte";
  import Prose from "./Prose.svelte";

  interface Props {
    cards: readonly Card[];
    objection: Objection;
    onanswer: (goAhead: boolean) => void;
  }
  let { cards, objection, onanswer }: Props = $props();

  const sorted = $derived(sortCards(cards));
  let open = $state(true);
  let goAhead = false;

  function answer(chosen: boolean) {
    goAhead = chosen;
    open = false;
  }
</script>

<Sheet
  title={objection.reason ? t("coach-are-you-sure") : t("coach-not-checked-yet")}
  bind:open
  onclose={() => onanswer(goAhead)}
>
  {#if objection.reason}
    <p><Prose text={t("coach-warning", { cards: sorted })} /> <Prose text={objection.reason} /></p>
  {:else}
    <p><Prose text={t("coach-unchecked", { cards: sorted })} /></p>
  {/if}
  {#snippet footer()}
    <Button onclick={() => answer(true)}>
      {cards.length > 1 ? t("coach-pass-anyway") : t("coach-play-anyway")}
    </Button>
    <Button variant="primary" onclick={() => answer(false)}>
      {objection.reason ? t("coach-think-again") : t("coach-wait")}
    </Button>
  {/snippet}
</Sheet>
