<!--
@component A puzzle on the table. With `patient`, as in a chapter, a wrong card gets the coach's
objection and another try; otherwise it also gets the answer.
-->
<script lang="ts">
  import { suitOf } from "$lib/cards";
  import { houseRulesInWords, STANDARD_RULES } from "$lib/house";
  import { settings } from "$lib/settings.svelte";
  import Button from "$lib/ui/Button.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import type { AnswerOut, PuzzleOut } from "$lib/wire";
  import { rich, t } from "$lib/words";
  import type { Snippet } from "svelte";
  import Prose from "../coach/Prose.svelte";
  import Problem from "../room/Problem.svelte";
  import Outcome from "./Outcome.svelte";
  import Stage from "./Stage.svelte";
  import { Trial } from "./trial.svelte";

  interface Props {
    puzzle: PuzzleOut;
    patient?: boolean;
    /** The label of the button that moves on. */
    onward: string;
    onnext: () => void;
    onanswer?: (answer: AnswerOut) => void;
    bar: Snippet;
  }
  let { puzzle, patient = false, onward, onnext, onanswer, bar }: Props = $props();

  const trial = $derived(new Trial(puzzle, (answer) => onanswer?.(answer)));
  const { scene, given } = $derived(puzzle);
  const { passing, legal, rules, seats, memory } = $derived(scene);
  const { latest, picked, sending } = $derived(trial);
  const over = $derived(patient ? trial.solved : !!latest);
  const scored = $derived(Object.values(seats).some(({ total }) => total));
  const number = $derived(scene.tricks.length + 1);
  /** The cards passed that have yet to be played. */
  const placed = $derived(memory.passed.filter((card) => memory.out[suitOf(card)].includes(card)));
  /** The table outlines these. */
  const received = $derived(scene.received.filter((card) => scene.cards.includes(card)));
  const facts = $derived([
    ...(received.length
      ? [t("learn-passed-you", { player: seats[scene.pass_from].name, cards: received })]
      : []),
    ...(placed.length
      ? [t("coach-you-passed", { player: memory.passed_to ?? "", cards: placed })]
      : []),
    ...houseRulesInWords(rules),
    ...(scored || rules.target !== STANDARD_RULES.target
      ? [t("rule-target", { target: rules.target })]
      : []),
  ]);
</script>

<Stage
  {scene}
  {bar}
  counting={!over && !passing}
  said={latest ?? puzzle}
  tried={passing ? undefined : trial.tried[0]}
  hand={{
    enabled: sending.busy ? [] : legal,
    dimmed: scene.cards.filter((card) => !legal.includes(card)),
    picked: passing || settings.confirmPlay ? picked : undefined,
    suggested: over && !latest?.solved ? latest?.best : [],
    oncard: (card) => trial.tap(card),
  }}
>
  {#snippet action()}
    {#if passing && (!over || trial.ready)}
      <Button
        variant={over ? "secondary" : "primary"}
        aria-disabled={!trial.ready || sending.busy}
        onclick={() => trial.ready && !sending.busy && trial.send(picked)}
      >
        {t("ui-pass-3-cards")}
      </Button>
    {/if}
    {#if over}
      <Button
        variant="primary"
        onclick={onnext}
        {@attach (next) => next.focus({ preventScroll: true })}
      >
        {onward}
      </Button>
    {:else if !passing}
      <b>
        {sending.busy
          ? t("ui-one-moment")
          : latest
            ? t("learn-try-another-card-2")
            : t("ui-your-turn")}
      </b>
    {/if}
  {/snippet}

  <Problem attempt={sending} />
  {#if latest}
    <Outcome answer={latest} {patient} {over} />
  {:else if passing}
    <p>
      <b>
        {#if given.length}
          <Rich text={rich("learn-which-third", { player: seats[scene.pass_to].name })} />
        {:else}
          <Rich text={rich("learn-what-do-pass", { player: seats[scene.pass_to].name })} />
        {/if}
      </b>
      {facts.join(" ")}
    </p>
  {:else}
    <p>
      <b>
        {scene.trick
          ? t("learn-what-to-play", { trick: number })
          : t("learn-what-to-lead", { trick: number })}
      </b>
      <Prose text={[memory.queen, ...facts].join(" ")} />
    </p>
  {/if}
</Stage>
