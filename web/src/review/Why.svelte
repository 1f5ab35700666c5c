<!-- @component Asks why a computer made a decision, and shows the answer in its place. -->
<script lang="ts">
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import type { WhyOut } from "$lib/wire";
  import { t } from "$lib/words";
  import Prose from "../coach/Prose.svelte";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import { PASS, type Choice } from "./moments";
  import type { Source } from "./requests";

  interface Props {
    source: Source;
    choice: Choice;
    name: string;
  }
  let { source, choice, name }: Props = $props();

  const { seat, decision } = $derived(choice);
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
  <Button
    size="small"
    icon="bulb"
    aria-label={decision === PASS
      ? t("study-why-pass", { player: name })
      : t("study-why-play", { player: name })}
    aria-disabled={asking.busy}
    onclick={ask}
  >
    {t("study-why")}
  </Button>
  <Problem attempt={asking} />
{/if}

<style>
  p {
    width: 100%;
    padding: 0.4rem 0.6rem;
    border-radius: 10px;
    background: var(--surface-2);
  }
</style>
