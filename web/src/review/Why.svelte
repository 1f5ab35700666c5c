<!-- @component Asks why a computer made a decision, and shows the answer in its place. -->
<script lang="ts">
  import { api } from "$lib/api";
  import type { Seat } from "$lib/cards";
  import Button from "$lib/ui/Button.svelte";
  import type { WhyOut } from "$lib/wire";
  import Prose from "../coach/Prose.svelte";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import type { Source } from "./requests";

  interface Props {
    source: Source;
    seat: Seat;
    decision: number;
    label: string;
  }
  let { source, seat, decision, label }: Props = $props();

  const asking = new Attempt();
  let answer = $state<WhyOut>();

  function ask() {
    if (asking.busy) return;
    void asking.run(async () => {
      answer = await api.post<WhyOut>("/api/review/why", { source, seat, decision });
    });
  }
</script>

{#if answer}
  <p tabindex="-1" {@attach (text) => text.focus({ preventScroll: true })}>
    <Prose text={answer.text} />
  </p>
{:else}
  <Button size="small" icon="bulb" aria-disabled={asking.busy} onclick={ask}>{label}</Button>
  <Problem attempt={asking} />
{/if}

<style>
  p {
    width: 100%;
    margin: 0;
  }
</style>
