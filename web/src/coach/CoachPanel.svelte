<!--
@component The coach's place at the table. It fills its box, from 104 px high, and knows no
transport: the page passes in the notes and a way to ask.
-->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Card } from "$lib/cards";
  import Button from "$lib/ui/Button.svelte";
  import type { CoachNotes } from "$lib/wire";
  import Alert from "./Alert.svelte";
  import { Consultation, length, verdictOn, type Ask } from "./consultation.svelte";
  import Details from "./Details.svelte";
  import Memory from "./Memory.svelte";
  import { learn, preferences } from "./preferences.svelte";
  import Prose from "./Prose.svelte";
  import { learnByReading } from "./reading.svelte";
  import Recommendation from "./Recommendation.svelte";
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
    always = false,
  }: Props = $props();

  /** Advice of more letters than this is set smaller, to fit a phone's panel. */
  const WORDY = 150;

  let height = $state(0);
  let panel: HTMLElement;
  let details = $state(false);
  let warning = $state.raw<{ cards: Card[]; reason: string; answer: (go: boolean) => void }>();
  let caughtUp = $state.raw<CoachNotes | null>(null);
  let early = $state(false);

  const roomy = $derived(height >= 300);
  /** There is room for the memory panel under whatever is being said. */
  const tall = $derived(height >= 170);
  const mode = $derived(always ? "always" : preferences.mode);
  const on = $derived(mode !== "off");
  const turn = $derived(decision);
  const consultation = $derived(turn === null ? null : new Consultation((cards) => ask(cards)));
  const pass = $derived(picked.length === 3 ? picked : []);
  const advice = $derived(
    on && consultation && (consultation.wanted || mode === "always") ? consultation.advice : null,
  );
  const due = $derived(
    on && !always && preferences.lessons && notes
      ? notes.lessons.filter(
          ({ id, at, at_end }) =>
            (at_end ? over : at <= shown) && !preferences.learned.includes(id),
        )
      : [],
  );
  const lesson = $derived(roomy || !consultation?.wanted ? due.at(0) : undefined);
  const lessonId = $derived(lesson?.id);
  const known = $derived(on && !over ? caughtUp : null);
  const advising = $derived(
    on && consultation && (consultation.wanted || (mode === "always" && (roomy || !lesson))),
  );
  const crowded = $derived(!roomy && Boolean(lesson || advising));

  // Notes run ahead of the animation, and must not give away cards that are still to be shown.
  $effect(() => {
    if (!notes || notes.at <= shown) caughtUp = notes;
    else if (untrack(() => caughtUp && caughtUp.at > shown)) caughtUp = null;
  });

  $effect(() => {
    const current = consultation;
    early = false;
    if (mode === "warn" || mode === "always") untrack(() => current?.fetch());
    return () => untrack(() => warning?.answer(false));
  });

  $effect(() => {
    const cards = advice?.choice ?? [];
    untrack(() => onsuggest?.(cards));
  });

  learnByReading({ showing: () => lessonId, due: () => due, turn: () => turn });

  // Picking the first card to pass shows that the player is ready for the lesson on passing.
  $effect(() => {
    if (picked.length && lessonId === "goal" && due.length > 1) learn("goal");
  });

  function hint() {
    early = !consultation;
    if (!consultation) return;
    consultation.wanted = true;
    consultation.fetch(pass);
  }

  function gotIt(id: string) {
    learn(id);
    if (!due.length) panel.querySelector<HTMLElement>(".hint")?.focus({ preventScroll: true });
  }

  /** Whether to go ahead with a pass or play. In "warn me" mode, a big mistake is queried first. */
  export async function allow(cards: readonly Card[]): Promise<boolean> {
    const current = consultation;
    if (mode !== "warn" || !current) return true;
    const reason = await current.objectionTo(cards);
    if (current !== consultation || warning) return false;
    if (reason === null) return true;
    const goAhead = await new Promise<boolean>((resolve) => {
      warning = { cards: [...cards], reason, answer: resolve };
    });
    warning = undefined;
    return goAhead;
  }
</script>

<section
  aria-label="Coach"
  class={["paper", { roomy, wordy: !roomy && advising && advice && length(advice) > WORDY }]}
  bind:this={panel}
  bind:clientHeight={height}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="words" tabindex="0">
    <div class="spoken" aria-live="polite">
      {#each known?.alerts.slice(0, roomy ? undefined : 1) ?? [] as alert (alert.kind)}
        <Alert {alert} onopen={crowded ? () => (details = true) : undefined} />
      {/each}
      {#if advising && advice}
        <Recommendation {advice} {pass} />
      {:else if advising}
        <p class={consultation?.error ? "error" : "muted"}>{consultation?.error ?? "Thinking…"}</p>
      {:else if early && (roomy || !lesson)}
        <p class="muted">Ask me when it is your turn.</p>
      {/if}
      {#if lesson}
        <p class="lesson"><strong>{lesson.title}.</strong> <Prose text={lesson.text} /></p>
      {/if}
    </div>
    {#if !on}
      <p class="muted">The coach is off.</p>
    {:else if known && preferences.memory && (tall || !(crowded || early || known.alerts.length))}
      <div class="memory">
        {#if roomy}<h2>Still out</h2>{/if}
        <Memory memory={known.memory} brief={!roomy} />
      </div>
    {:else if !lesson && !advising && !early && !known?.alerts.length}
      <p class="muted">
        {over
          ? "Tap Review hand, and I will show what you did well and what cost you points."
          : "Tap Hint on your turn, and I will say what I would do and why."}
      </p>
    {/if}
  </div>

  <div class="actions">
    {#if on}
      <Button class="hint" icon="bulb" aria-disabled={!consultation} onclick={hint}>Hint</Button>
    {:else}
      <Button onclick={() => (preferences.mode = "hints")}>Turn on</Button>
    {/if}
    <div class="pair">
      {#if lesson}
        <Button variant="primary" onclick={() => gotIt(lesson.id)}>
          {due.length > 1 ? "Next tip" : "Got it"}
        </Button>
      {:else if advice && pass.length && !verdictOn(advice, pass)}
        <Button onclick={hint}>Why not mine?</Button>
      {:else if advice && !advice.forced}
        <Button onclick={() => (details = true)}>Why not…?</Button>
      {:else if !roomy}
        {@render tools()}
      {/if}
      {#if roomy}{@render tools()}{/if}
    </div>
  </div>
</section>

{#snippet tools()}
  <Button icon="info" aria-label="More from the coach" onclick={() => (details = true)} />
{/snippet}

{#if details}
  <Details notes={known} {advice} {always} onclose={() => (details = false)} />
{/if}
{#if warning}
  <Warning cards={warning.cards} reason={warning.reason} onanswer={warning.answer} />
{/if}

<style>
  section {
    contain: size;
    display: flex;
    gap: 8px;
    width: 100%;
    height: 100%;
    min-height: 104px;
    padding: 6px 6px 6px 10px;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    font-size: 0.875rem;
    line-height: 1.28;
    text-align: start;
  }
  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: safe center;
    gap: 6px;
    min-width: 0;
    min-height: 0;
    overflow: hidden auto;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }
  p {
    margin: 0;
  }
  .wordy .spoken {
    font-size: 0.8125rem;
    line-height: 1.18;
  }
  .lesson strong {
    color: var(--accent);
  }
  .actions {
    display: grid;
    flex: none;
    align-content: center;
    gap: 4px;
    width: 92px;
  }
  .pair {
    display: flex;
    gap: 4px;
  }
  .actions :global(.button) {
    flex: 1;
    gap: 0.25em;
    padding-inline: 0.2em;
  }

  .roomy {
    flex-direction: column;
    padding: 14px;
    font-size: 1rem;
    line-height: 1.4;
  }
  .roomy .words {
    justify-content: space-between;
    gap: 12px;
  }
  .roomy .spoken {
    display: grid;
    gap: 12px;
  }
  .roomy .memory {
    padding-top: 10px;
    border-top: 1px solid var(--line);
    font-size: 0.875rem;
  }
  h2 {
    margin-bottom: 0.3em;
    font-size: 1rem;
  }
  .roomy .actions {
    order: -1;
    display: flex;
    width: auto;
  }
  .roomy .pair {
    flex: none;
  }
  .roomy .actions :global(.button:not(.bare)) {
    flex: auto;
    padding-inline: 0.6em;
    font-size: 0.9375rem;
  }
</style>
