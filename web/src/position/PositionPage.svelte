<!-- @component Set up any position, card by card or from text, and ask the coach about it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { seatsFrom, type Card } from "$lib/cards";
  import Button from "$lib/ui/Button.svelte";
  import Choice from "$lib/ui/Choice.svelte";
  import Page from "$lib/ui/Page.svelte";
  import type { SetUpOut } from "$lib/wire";
  import Options from "../coach/Options.svelte";
  import Plan from "../coach/Plan.svelte";
  import Recommendation from "../coach/Recommendation.svelte";
  import Picker from "../realtable/Picker.svelte";
  import Problem from "../room/Problem.svelte";
  import { Editor, HAND_SIZE, PASS_SIZE } from "./editor.svelte";
  import PasteSheet from "./PasteSheet.svelte";
  import SettingSheet from "./SettingSheet.svelte";
  import SoFar from "./SoFar.svelte";

  const DIRECTIONS = [
    { value: "left", label: "Left" },
    { value: "right", label: "Right" },
    { value: "across", label: "Across" },
    { value: "none", label: "None" },
  ] as const;
  const SIDES = ["", "on your left", "across", "on your right"];

  const editor = new Editor();
  const { shown, advice } = $derived(editor);
  let pasting = $state(false);
  let setting = $state(false);

  function prompt({ stage, chosen, turn, names, trick_number, can_ask }: SetUpOut): string {
    if (stage === "dealt" && !chosen.length)
      return `Tap your ${HAND_SIZE} cards, or paste them below.`;
    if (stage === "dealt") return `Tap your ${HAND_SIZE} cards: ${chosen.length} so far.`;
    if (stage === "passed" && !chosen.length)
      return "Ask what to pass, or tap the cards you passed.";
    if (stage === "passed") return `Tap the ${PASS_SIZE} cards you passed.`;
    if (stage === "received") return `Tap the ${PASS_SIZE} cards you received.`;
    if (stage === "leader") return "Who led the 2♣?";
    if (!turn) return "The hand is over. Undo to go back to a choice.";
    const asked = can_ask ? "ask the coach, or tap your card" : `tap ${names[turn]}'s card`;
    return `Trick ${trick_number}: ${asked}.`;
  }

  function keyOf(card: Card) {
    const pressed = shown?.chosen.includes(card);
    return {
      tap: null,
      pressed,
      barred: pressed || shown?.possible.includes(card) ? undefined : "Not possible now",
      mine: !pressed && shown?.hand.includes(card),
      gone: shown?.played.includes(card),
    };
  }

  onMount(() => void editor.open());
</script>

<Page title="Set up a position" wide>
  {#if shown}
    <div class="columns">
      <div class="felt board">
        {#if !shown.turn && shown.stage !== "done"}
          <Choice
            label="The pass"
            options={DIRECTIONS}
            value={shown.draft.direction}
            onchange={(direction) =>
              editor.change(({ cards }) => ({
                direction,
                cards: cards.slice(0, HAND_SIZE),
                leader: null,
              }))}
          />
        {/if}
        <SoFar {shown} />
        <div class="prompt" role="status">
          {#if editor.editing.error && !setting}
            <p class="error">{editor.editing.error}</p>
          {:else}
            <p>{prompt(shown)}</p>
          {/if}
        </div>
        {#if shown.stage === "leader"}
          {#each seatsFrom("S").slice(1) as leader, index (leader)}
            <Button onclick={() => editor.change(() => ({ leader }))}>
              {shown.names[leader]}, {SIDES[index + 1]}
            </Button>
          {/each}
        {:else}
          <Picker {keyOf} suggested={advice?.choice ?? []} oncard={(card) => editor.tap(card)} />
        {/if}
        <div class="row">
          <Button icon="undo" disabled={!shown.draft.cards.length} onclick={() => editor.undo()}>
            Undo
          </Button>
          <Button
            variant="primary"
            icon="bulb"
            disabled={!shown.can_ask}
            aria-disabled={editor.asking.busy}
            onclick={() => editor.asking.busy || editor.ask()}
          >
            Ask the coach
          </Button>
        </div>
      </div>
      <div class="stack">
        <Problem attempt={editor.asking} />
        {#if advice}
          <section
            class="panel stack"
            aria-label="Coach"
            tabindex="-1"
            {@attach (panel) => {
              panel.focus({ preventScroll: true });
              panel.scrollIntoView({ block: "nearest" });
            }}
          >
            {#if advice.plan}<Plan plan={advice.plan} />{/if}
            <Recommendation {advice} pass={[]} />
            {#if advice.options.length > 1}
              <details>
                <summary>Why not another?</summary>
                <Options {advice} />
              </details>
            {/if}
          </section>
        {/if}
        <div class="row">
          <Button icon="edit" onclick={() => (pasting = true)}>Type or paste</Button>
          <Button icon="scores" onclick={() => (setting = true)}>Score and rules</Button>
          <Button disabled={!shown.draft.cards.length} onclick={() => editor.clear()}>
            Start again
          </Button>
        </div>
        <p class="muted">
          Enter the hand from its start, as you saw it. If you do not remember the pass, choose None
          and tap the cards that you began play with. The coach knows only what you enter.
        </p>
      </div>
    </div>
    <PasteSheet {editor} bind:open={pasting} />
    {#if setting}<SettingSheet {editor} {shown} onclose={() => (setting = false)} />{/if}
  {:else if editor.editing.error}
    <Problem attempt={editor.editing} />
    <Button onclick={() => editor.open()}>Try again</Button>
  {/if}
</Page>

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 1rem;
    margin-top: -0.75rem;
  }
  .columns > * {
    flex: 1 1 19rem;
    min-width: 0;
  }
  .columns > .board {
    --key-height: max(clamp(36px, 5.2svh, 52px), 1.9rem);
    display: grid;
    flex: 2 1 36rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin-inline: calc(var(--gutter) / -2);
    padding: 8px;
    border-radius: var(--radius);
  }
  .prompt {
    display: grid;
    align-items: center;
    min-height: clamp(2.5em, 100svh - 40rem, 3.75em);
    font-weight: 600;
    line-height: 1.25;
    text-align: center;
  }
  .prompt p {
    margin: 0;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .row > :global(*) {
    flex: 1 1 auto;
  }
  section {
    border-left: 5px solid var(--coach);
    scroll-margin: 0.75rem;
  }
  summary {
    padding-block: 0.6rem;
    font-weight: 600;
  }
</style>
