<!-- @component Has another choice played out on the real deal, and says how that ends. -->
<script lang="ts">
  import { api } from "$lib/api";
  import { sortCards, type Card } from "$lib/cards";
  import Button from "$lib/ui/Button.svelte";
  import type { WhatIfOut } from "$lib/wire";
  import { t } from "$lib/words";
  import Prose from "../coach/Prose.svelte";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import type { Source } from "./requests";

  interface Props {
    source: Source;
    decision: number;
    cards: readonly Card[];
    onwatch: (answer: WhatIfOut) => void;
  }
  let { source, decision, cards, onwatch }: Props = $props();

  const asking = new Attempt();
  let answer = $state.raw<WhatIfOut>();

  function ask() {
    if (asking.busy) return;
    void asking.run(async () => {
      answer = await api.post<WhatIfOut>("/api/review/what-if", { source, decision, cards });
    });
  }
</script>

{#if answer}
  {const known = $derived(answer)}
  <div
    class="answer"
    role="group"
    aria-label={t("study-what-if-2")}
    tabindex="-1"
    {@attach (it) => it.focus()}
  >
    <p><b>{t("study-real-deal")}</b> <Prose text={answer.text} /></p>
    <Button size="small" icon="forward" onclick={() => onwatch(known)}>
      {t("study-step-through-it")}
    </Button>
  </div>
{:else}
  <div>
    <Button size="small" variant="primary" aria-disabled={asking.busy} onclick={ask}>
      {t("study-what-if-cards", { cards: sortCards(cards) })}
    </Button>
  </div>
  <Problem attempt={asking} />
{/if}

<style>
  .answer {
    display: grid;
    justify-items: start;
    gap: 0.4rem;
    padding: 0.4rem 10px 0.5rem;
    border: 2px dashed var(--coach-text);
    border-radius: 10px;
    scroll-margin-bottom: 5rem;
  }
</style>
