<!-- @component A pass or play in a few words: who chose which cards. -->
<script lang="ts">
  import type { ReviewOut } from "$lib/wire";
  import Cards from "./Cards.svelte";
  import { PASS, TRICK, type Choice } from "./moments";

  let { review, choice }: { review: ReviewOut; choice: Choice } = $props();

  const { seat, decision, cards } = $derived(choice);
  const recipient = $derived(review.seats[review.seats[seat].pass_to].name);
</script>

<bdi>{review.seats[seat].name}</bdi>
{#if decision === PASS}
  passed <bdi>{recipient === "You" ? "you" : recipient}</bdi> <Cards {cards} />
{:else}
  {decision % TRICK ? "played" : "led"}
  {#if cards.length}<Cards {cards} />{:else}a card that was not seen{/if}
  {#if review.steps[decision].misplay}<span class="muted">(a misplay, let stand)</span>{/if}
{/if}
