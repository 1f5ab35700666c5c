<!-- @component What the coach says in its panel, cut down until it fits. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { Card } from "$lib/cards";
  import { viewport } from "$lib/screen";
  import type { AdviceOut, LessonOut, MemoryOut, PlanOut } from "$lib/wire";
  import { t } from "$lib/words";
  import Memory from "./Memory.svelte";
  import Plan from "./Plan.svelte";
  import Prose from "./Prose.svelte";
  import Recommendation from "./Recommendation.svelte";

  interface Props {
    plan: PlanOut | null;
    alert?: string | null;
    advice: AdviceOut | null;
    /** The three cards picked to pass, or none. */
    pass: readonly Card[];
    lesson?: LessonOut;
    memory?: MemoryOut;
    /** Why there is no advice yet, and whether that is a failure. */
    status: string;
    failed: boolean;
    /** Whether advice is on show, or on its way. */
    advising: boolean;
    /** Whether the player asked for it, and so has had the lesson in sight already. */
    asked: boolean;
    /** What to say when there is nothing else. */
    idle: string;
    /** Whether a card has been played. */
    begun: boolean;
    roomy: boolean;
    /** The panel's, in pixels. */
    height: number;
    onkeep?: (cards: Card[]) => void;
  }
  let {
    plan,
    alert,
    advice,
    pass,
    lesson,
    memory,
    status,
    failed,
    advising,
    asked,
    idle,
    begun,
    roomy,
    height,
    onkeep,
  }: Props = $props();

  let words: HTMLElement;
  /** Whether a hint is cut to its main reason. */
  let brief = $state(false);
  /** Whether the lesson has made way for a hint. */
  let displaced = $state(false);
  /** Whether a lesson leaves room to explain the plan or, beside a hint, what changed it. */
  let spare = $state(false);

  /** On a phone, a hint or a lesson comes before everything but the plan's title. */
  const crowded = $derived(!roomy && Boolean(lesson || advising));
  const explained = $derived(!crowded || (spare && !advising));

  $effect(() => {
    // The marks would puzzle a newcomer whose lesson stands in place of the plan's words.
    const cards = plan && (explained || !lesson) ? plan.keep : [];
    untrack(() => onkeep?.(cards));
  });

  $effect(() => {
    void [advice, plan, lesson, memory, height];
    untrack(fit);
  });

  async function fit() {
    const displaceable = Boolean(lesson && advice && asked);
    brief = false;
    // With enlarged text the panel grows instead of overflowing, and would run off the screen.
    spare = viewport.rem <= 16;
    displaced = displaceable && !spare && !roomy;
    await tick();
    while (words?.scrollHeight > words?.clientHeight) {
      if (spare) spare = false;
      else if (!brief) brief = true;
      else if (displaceable && !displaced) [brief, displaced] = [false, true];
      else break;
      await tick();
    }
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class={["words", { roomy, spare }]} tabindex="0" bind:this={words}>
  <div class="spoken" aria-live="polite">
    {#if plan && explained}<Plan {plan} />{/if}
    {#if alert && !crowded}<p class="alert">{alert}</p>{/if}
    {#if advice}
      {const changed = $derived(crowded && (spare || !lesson) ? plan?.changed : null)}
      <Recommendation {advice} {pass} {changed} {brief} />
    {:else if status}
      <p class={failed ? "error" : "muted"}>{status}</p>
    {/if}
    {#if lesson && !displaced}
      <p class="lesson"><strong>{lesson.title}.</strong> <Prose text={lesson.text} /></p>
    {/if}
  </div>
  {#if memory && roomy}
    <div class="memory">
      <h2>{t("coach-still-out")}</h2>
      <Memory {memory} />
    </div>
  {:else if memory && begun && (!crowded || (spare && !lesson)) && !brief}
    <Memory {memory} brief />
  {:else if !plan && !lesson && !status}
    <p class="muted">{idle}</p>
  {/if}
</div>

<style>
  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-between;
    gap: 4px;
    min-height: 0;
    padding-right: 4px;
    overflow: hidden auto;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
    /* A shadow at the foot says that there is more, where phones draw no scroll bar. */
    background:
      linear-gradient(transparent, var(--surface) 60%) bottom / 100% 28px no-repeat local,
      linear-gradient(transparent, var(--muted) 250%) bottom / 100% 12px no-repeat;
  }
  .spoken {
    display: grid;
    gap: 3px;
  }
  .spare .spoken {
    gap: 6px;
  }
  .words:not(:has(.spoken > *)) {
    justify-content: start;
  }
  p {
    margin: 0;
  }
  .lesson strong {
    color: var(--accent);
  }
  .alert {
    color: var(--warn);
    font-weight: 600;
  }

  .roomy .spoken,
  .roomy.words {
    gap: 10px;
  }
  .memory {
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
  h2 {
    margin-bottom: 0.2em;
    font-size: inherit;
  }
</style>
