<!--
@component The coach's place at the table. It fills its box, and knows no transport: the page passes
in the notes and a way to ask.
-->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Card } from "$lib/cards";
  import { language } from "$lib/language/current.svelte";
  import { viewport } from "$lib/screen";
  import { settings } from "$lib/settings.svelte";
  import type { CoachNotes } from "$lib/wire";
  import { t } from "$lib/words";
  import CoachHeader from "./CoachHeader.svelte";
  import CoachWords from "./CoachWords.svelte";
  import { Consultation, type Ask, type Objection } from "./consultation.svelte";
  import Details from "./Details.svelte";
  import { learn, preferences } from "./preferences.svelte";
  import { learnByReading } from "./lessons-read.svelte";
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

  let header: CoachHeader;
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
    void language.code;
    untrack(() => consultation?.askAgain());
  });

  function consult(cards?: Card[]): ReturnType<Ask> {
    unseen = !advising;
    return ask(cards, unseen);
  }

  learnByReading({ showing: () => lessonId, turn: () => turn });

  function hint() {
    early = !consultation;
    if (!consultation) return;
    consultation.wanted = true;
    consultation.fetch(pass);
  }

  function gotIt() {
    if (lesson) learn(lesson.id);
    dismissed = moment;
    if (!due.length) header.focusHint();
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

<section aria-label={t("ui-coach")} class={["paper", { roomy }]} bind:clientHeight={height}>
  <CoachHeader
    bind:this={header}
    {plan}
    {advice}
    {pass}
    {always}
    {on}
    {roomy}
    canHint={Boolean(consultation)}
    dismissal={lesson && (over && due.length > 1 ? t("coach-next-tip") : t("ui-got-it"))}
    onhint={hint}
    ondismiss={gotIt}
    ondetails={() => (details = true)}
  />

  <CoachWords
    {plan}
    alert={over ? null : known?.alert}
    {advice}
    {pass}
    {lesson}
    {memory}
    status={advising
      ? (consultation?.error ?? t("coach-thinking"))
      : early
        ? t("coach-ask-me-when")
        : ""}
    failed={Boolean(advising && consultation?.error)}
    advising={Boolean(advising)}
    asked={mode !== "always"}
    idle={!on
      ? t("coach-coach-off")
      : always
        ? t("coach-i-will-advise")
        : over
          ? t("coach-tap-review-hand")
          : t("coach-tap-hint-turn")}
    begun={shown > 0}
    {roomy}
    {height}
    {onkeep}
  />
</section>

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
  .roomy {
    gap: 10px;
    padding: 12px 10px 12px 14px;
    line-height: 1.3;
  }
</style>
