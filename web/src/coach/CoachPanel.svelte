<!--
@component The coach's place at the table. It fills its box, and knows no transport: the page passes
in the notes and a way to ask.
-->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { Card } from "$lib/cards";
  import { viewport } from "$lib/screen";
  import { settings } from "$lib/settings.svelte";
  import Button from "$lib/ui/Button.svelte";
  import type { CoachNotes } from "$lib/wire";
  import { Consultation, verdictOn, type Ask, type Objection } from "./consultation.svelte";
  import Details from "./Details.svelte";
  import Memory from "./Memory.svelte";
  import Plan from "./Plan.svelte";
  import PlanTitle from "./PlanTitle.svelte";
  import { learn, preferences } from "./preferences.svelte";
  import Prose from "./Prose.svelte";
  import { learnByReading } from "./reading.svelte";
  import Recommendation from "./Recommendation.svelte";
  import { withoutPoints } from "./urgent";
  import Warning from "./Warning.svelte";

  interface Props {
    notes: CoachNotes | null;
    /** How many cards of this deal the page has shown so far. */
    shown: number;
    /** Whether the deal's scores are on screen. */
    over?: boolean;
    /** Changes with each decision; null while the player has none to make. */
    decision: string | null;
    /** The cards picked to pass. */
    picked?: readonly Card[];
    ask: Ask;
    /** Told which cards the coach points to, and given none when it stops. */
    onsuggest?: (cards: Card[]) => void;
    /** Told which cards the plan keeps. */
    onkeep?: (cards: Card[]) => void;
    /** Told when advice that was asked for `unseen` is shown after all, or a warning is heeded. */
    onaid?: () => void;
    /** Advise on every turn, with no lessons, whatever the player's mode. */
    always?: boolean;
  }
  let {
    notes,
    shown,
    over = false,
    decision,
    picked = [],
    ask,
    onsuggest,
    onkeep,
    onaid,
    always = false,
  }: Props = $props();

  let panel: HTMLElement;
  let words: HTMLElement;
  /** How much is left unsaid so as to fit: nothing, all but the main reason, or that too. */
  let cut = $state(0);
  /** Whether a lesson leaves room to explain the plan or, beside a hint, what changed it. */
  let spare = $state(false);
  let details = $state(false);
  let warning = $state.raw<{
    cards: Card[];
    objection: Objection;
    answer: (go: boolean) => void;
  }>();
  let caughtUp = $state.raw<CoachNotes | null>(null);
  let height = $state(0);
  let early = $state(false);
  let unseen = false;
  /** The moment at which a lesson was tapped away. The next one waits for another. */
  let dismissed = $state<string>();

  const roomy = $derived(viewport.wide);
  const mode = $derived(always ? "always" : preferences.mode);
  const on = $derived(mode !== "off");
  const counting = $derived(settings.hidePoints && !always && !over);
  const turn = $derived(decision);
  const moment = $derived(`${turn} ${shown}`);
  const consultation = $derived(turn === null ? null : new Consultation(consult));
  const pass = $derived(picked.length === 3 ? picked : []);
  const advising = $derived(on && consultation && (consultation.wanted || mode === "always"));
  const advice = $derived(advising && consultation ? consultation.advice : null);
  const known = $derived(on && caughtUp ? (counting ? withoutPoints(caughtUp) : caughtUp) : null);
  const plan = $derived(over ? null : (advice?.plan ?? known?.plan ?? null));
  const memory = $derived(
    preferences.memory && !counting && !over && shown < 52 ? known?.memory : undefined,
  );
  const current = $derived(notes === caughtUp && (over || shown < 52));
  const due = $derived(
    known && current && !always && preferences.lessons && (over || dismissed !== moment)
      ? known.lessons.filter(({ id }) => !preferences.learned.includes(id))
      : [],
  );
  const lesson = $derived(due.at(0));
  const lessonId = $derived(lesson?.id);
  /** On a phone, a hint or a lesson comes before everything but the plan's title. */
  const crowded = $derived(!roomy && Boolean(lesson || advising));
  const explained = $derived(!crowded || (spare && !advising));

  // Notes run ahead of the animation, and must not give away cards that are still to be shown.
  $effect(() => {
    if (!notes || notes.at <= shown) caughtUp = notes;
    else if (untrack(() => caughtUp && caughtUp.at > shown)) caughtUp = null;
  });

  $effect(() => {
    const asking = consultation;
    early = false;
    if (mode === "warn" || mode === "always") untrack(() => asking?.fetch());
    return () => untrack(() => warning?.answer(false));
  });

  $effect(() => {
    const asking = consultation;
    return () => asking?.end();
  });

  $effect(() => {
    const cards = advice?.choice ?? [];
    untrack(() => onsuggest?.(cards));
    if (advice && unseen) untrack(() => onaid?.());
  });

  $effect(() => {
    // The marks would puzzle a newcomer whose lesson stands in place of the plan's words.
    const cards = plan && (explained || !lesson) ? plan.keep : [];
    untrack(() => onkeep?.(cards));
  });

  $effect(() => {
    void [advice, plan, lesson, memory, height];
    untrack(fit);
  });

  function consult(cards?: Card[]): ReturnType<Ask> {
    unseen = !advising;
    return ask(cards, unseen);
  }

  async function fit() {
    // Only a lesson is worth a hint's reason, which "Why not…?" still has.
    const most = lesson ? 2 : 1;
    cut = 0;
    // With enlarged text the panel grows instead of overflowing, and would run off the screen.
    spare = viewport.rem <= 16;
    await tick();
    while (cut < most && words?.scrollHeight > words?.clientHeight) {
      if (spare) spare = false;
      else cut += 1;
      await tick();
    }
  }

  learnByReading({ showing: () => lessonId, turn: () => turn });

  function hint() {
    early = !consultation;
    if (!consultation) return;
    consultation.wanted = true;
    consultation.fetch(pass);
  }

  function gotIt(id: string) {
    learn(id);
    dismissed = moment;
    if (!due.length) panel.querySelector<HTMLElement>(".hint")?.focus({ preventScroll: true });
  }

  /** Whether to go ahead with a pass or play. In "warn me" mode, a big mistake is queried first. */
  export async function allow(cards: readonly Card[]): Promise<boolean> {
    const asking = consultation;
    if (mode !== "warn" || !asking) return true;
    const objection = await asking.objectionTo(cards);
    if (asking !== consultation || warning) return false;
    if (objection === null) return true;
    const goAhead = await new Promise<boolean>((resolve) => {
      warning = { cards: [...cards], objection, answer: resolve };
    });
    warning = undefined;
    if (!goAhead && objection.reason && asking === consultation) onaid?.();
    return goAhead;
  }
</script>

<section
  aria-label="Coach"
  class={["paper", { roomy, spare }]}
  bind:this={panel}
  bind:clientHeight={height}
>
  <header>
    <div class="title">
      {#if plan}<PlanTitle {plan} />{:else}<p class="muted">Your coach</p>{/if}
    </div>
    <div class="actions">
      {#if advice && pass.length && !verdictOn(advice, pass)}
        <Button onclick={hint}>Why not mine?</Button>
      {:else if advice && !advice.forced}
        <Button onclick={() => (details = true)}>Why not…?</Button>
      {:else if lesson}
        <Button onclick={() => gotIt(lesson.id)}>
          {over && due.length > 1 ? "Next tip" : "Got it"}
        </Button>
      {:else}
        <Button icon="info" aria-label="More from the coach" onclick={() => (details = true)} />
      {/if}
      {#if !on}
        <Button onclick={() => (preferences.mode = "hints")}>Turn on</Button>
      {:else if !always}
        <Button
          class="hint"
          icon="bulb"
          aria-label="Hint"
          aria-disabled={!consultation}
          onclick={hint}
          children={advice && !roomy ? undefined : hintLabel}
        />
      {/if}
    </div>
  </header>

  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="words" tabindex="0" bind:this={words}>
    <div class="spoken" aria-live="polite">
      {#if plan && explained}<Plan {plan} />{/if}
      {#if known?.alert && !over && !crowded}<p class="alert">{known.alert}</p>{/if}
      {#if advice}
        {const changed = $derived(crowded && (spare || !lesson) ? plan?.changed : null)}
        <Recommendation {advice} {pass} {changed} {cut} />
      {:else if advising}
        <p class={consultation?.error ? "error" : "muted"}>{consultation?.error ?? "Thinking…"}</p>
      {:else if early}
        <p class="muted">Ask me when it is your turn.</p>
      {/if}
      {#if lesson}
        <p class="lesson"><strong>{lesson.title}.</strong> <Prose text={lesson.text} /></p>
      {/if}
    </div>
    {#if !on}
      <p class="muted">The coach is off.</p>
    {:else if memory && roomy}
      <div class="memory">
        <h2>Still out</h2>
        <Memory {memory} />
      </div>
    {:else if memory && shown && (!crowded || (always && spare)) && !cut}
      <Memory {memory} brief />
    {:else if !plan && !lesson && !advising && !early}
      <p class="muted">
        {always
          ? "I will advise you when it is your turn."
          : over
            ? "Tap Review hand, and I will show what you did well and what cost you points."
            : "Tap Hint on your turn, and I will say what I would do and why."}
      </p>
    {/if}
  </div>
</section>

{#snippet hintLabel()}Hint{/snippet}

{#if details}
  <Details
    {plan}
    alert={known?.alert}
    {memory}
    {advice}
    {always}
    onclose={() => (details = false)}
  />
{/if}
{#if warning}
  <Warning cards={warning.cards} objection={warning.objection} onanswer={warning.answer} />
{/if}

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 2px;
    width: 100%;
    height: 100%;
    padding: 4px 4px 4px 10px;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    font-size: var(--text-body);
    line-height: 1.2;
    text-align: start;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 6px;
  }
  .title {
    flex: 1 1 7.5rem;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .actions :global(.button:not(.bare)) {
    gap: 0.2em;
    padding-inline: 0.5em;
  }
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

  .roomy {
    gap: 10px;
    padding: 12px 10px 12px 14px;
    line-height: 1.3;
  }
  .roomy .title {
    flex-basis: 100%;
    font-size: var(--text-large);
  }
  .roomy .actions {
    flex: 1;
    flex-direction: row-reverse;
  }
  .roomy .actions :global(.button:not(.bare)) {
    flex: 1 1 auto;
  }
  .roomy .spoken,
  .roomy .words {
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
