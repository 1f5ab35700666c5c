<!-- @component What was typed, waited for the connection, and was then refused. -->
<script lang="ts">
  import { seatsFrom } from "$lib/cards";
  import Button from "$lib/ui/Button.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import { rich, signed, t } from "$lib/words";
  import { ME } from "./entries";
  import type { Names } from "./keys";
  import Note from "./Note.svelte";
  import { saved, type Tap } from "./outbox.svelte";
  import type { Scores } from "./scoring";

  let { names }: { names: Names } = $props();

  const numbers = (scores?: Scores | null) =>
    scores ? seatsFrom(ME).map((seat) => `${names[seat]} ${signed(scores[seat])}`) : [];

  function inWords(tap: Tap): string {
    if (tap.type === "typed") return tap.text;
    if (tap.type === "scores") return numbers(tap.scores).join(", ");
    if (tap.type === "penalty")
      return t("real-penalty-scores", { scores: numbers(tap.points).join(", ") });
    const typed = tap.type === "setup" && [
      ...Object.values(tap.names ?? {}),
      ...numbers(tap.totals),
    ];
    return (typed && typed.filter(Boolean).join(", ")) || t("real-names-and-rules");
  }

  function edit() {
    const { tap } = saved.refusals[0];
    saved.typed = `${saved.typed} ${inWords(tap)}`.trim();
    saved.refusals.shift();
  }
</script>

<Note label={t("real-left-out")} warning>
  {#each saved.refusals as { tap, why } (tap.id)}
    <p><Rich text={rich("real-left-out-text", { text: inWords(tap) })} /> {why}</p>
  {/each}
  {#snippet actions()}
    {const several = $derived(saved.refusals.length > 1)}
    {#if saved.refusals[0]?.tap.type === "typed"}
      <Button onclick={edit}>{several ? t("real-edit-the-first") : t("real-edit-it")}</Button>
    {/if}
    <Button onclick={() => saved.refusals.shift()}>
      {several ? t("real-discard-the-first") : t("real-discard-it")}
    </Button>
  {/snippet}
</Note>
