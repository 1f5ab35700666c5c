<!-- @component The reviewed seat's pass or play, with its grade and a way to try it again. -->
<script lang="ts">
  import { api } from "$lib/api";
  import type { Card } from "$lib/cards";
  import { navigate } from "$lib/router.svelte";
  import Button from "$lib/ui/Button.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import type { GradedOut, ReviewOut, RoomLink, WhatIfOut } from "$lib/wire";
  import { rich, t } from "$lib/words";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import Cards from "./Cards.svelte";
  import GradeTag from "./GradeTag.svelte";
  import type { Choice } from "./moments";
  import type { Source } from "./requests";
  import Told from "./Told.svelte";
  import Verdict from "./Verdict.svelte";
  import WhatIf from "./WhatIf.svelte";

  interface Props {
    source: Source;
    review: ReviewOut;
    choice: Choice;
    graded?: GradedOut;
    stopper?: Card | null;
    onwatch: (answer: WhatIfOut, decision: number) => void;
  }
  let { source, review, choice, graded, stopper, onwatch }: Props = $props();

  const replaying = new Attempt();
  const { decision } = $derived(choice);
  /** The choices worth playing out: the one that stops a moon, and the coach's. */
  const better = $derived([
    ...(stopper ? [[stopper]] : []),
    ...(graded?.lost && graded.best[0] !== stopper ? [graded.best] : []),
  ]);

  function replay() {
    void replaying.run(async () => {
      const room = await api.post<RoomLink>("/api/review/replay", { source, decision });
      navigate(`/t/${room.id}`);
    });
  }
</script>

<header>
  <b><Told {review} {choice} /></b>
  {#if graded}<GradeTag {graded} />{/if}
</header>
{#if graded}
  <Verdict {graded} />
{:else if review.covered.includes(decision)}
  <p class="muted">{t("study-was-chosen-so")}</p>
{/if}
{#if stopper}
  <p>
    <b><Rich text={rich("study-hindsight-stops-moon")}><Cards cards={[stopper]} /></Rich></b>
    {#if graded && !graded.lost}{t("study-going-by-what")}{/if}
  </p>
{/if}
{#if review.all_known}
  {#each better as cards (cards.join())}
    <WhatIf {source} {decision} {cards} onwatch={(answer) => onwatch(answer, decision)} />
  {/each}
{:else if better.length}
  <p class="muted">
    {t("study-hand-does-not")}
  </p>
{/if}
{#if !review.partial}
  <div>
    <Button size="small" icon="undo" disabled={replaying.busy} onclick={replay}>
      {t("study-replay-from-here")}
    </Button>
  </div>
  <Problem attempt={replaying} />
{/if}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.3rem 0.5rem;
  }
  b {
    font-weight: 600;
  }
</style>
