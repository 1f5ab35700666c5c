<!-- @component A pass or play in a few words: who chose which cards. -->
<script lang="ts">
  import Rich from "$lib/ui/Rich.svelte";
  import type { ReviewOut } from "$lib/wire";
  import { rich, t, whether } from "$lib/words";
  import Cards from "./Cards.svelte";
  import { PASS, personAt, TRICK, type Choice } from "./moments";

  let { review, choice }: { review: ReviewOut; choice: Choice } = $props();

  const { seat, decision, cards } = $derived(choice);
  const player = $derived(personAt(review, seat));
  const leads = $derived(whether(decision % TRICK === 0));
</script>

{#if decision === PASS}
  <Rich
    text={rich("study-passed", { player, other: personAt(review, review.seats[seat].pass_to) })}
  >
    <Cards {cards} />
  </Rich>
{:else}
  {#if cards.length}<Rich text={rich("study-played", { player, leads })}>
      <Cards {cards} />
    </Rich>{:else}<Rich text={rich("study-played-unseen", { player, leads })} />{/if}
  {#if review.steps[decision].misplay}<span class="muted">{t("study-misplay-let-stand")}</span>{/if}
{/if}
