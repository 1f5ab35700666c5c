<!-- @component Set up any position, card by card or from text, and ask the coach about it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { seatsFrom, type Card } from "$lib/cards";
  import { directions } from "$lib/house";
  import Button from "$lib/ui/Button.svelte";
  import Choice from "$lib/ui/Choice.svelte";
  import Page from "$lib/ui/Page.svelte";
  import type { SetUpOut } from "$lib/wire";
  import { t } from "$lib/words";
  import Options from "../coach/Options.svelte";
  import Plan from "../coach/Plan.svelte";
  import Recommendation from "../coach/Recommendation.svelte";
  import Picker from "../realtable/Picker.svelte";
  import Problem from "../room/Problem.svelte";
  import { Editor, HAND_SIZE } from "./editor.svelte";
  import PasteSheet from "./PasteSheet.svelte";
  import SettingSheet from "./SettingSheet.svelte";
  import SoFar from "./SoFar.svelte";

  const editor = new Editor();
  const { shown, advice } = $derived(editor);
  let pasting = $state(false);
  let setting = $state(false);

  function prompt({ stage, chosen, turn, names, trick_number, can_ask }: SetUpOut): string {
    if (stage === "dealt" && !chosen.length) return t("position-tap-13-cards");
    if (stage === "dealt") return t("position-tap-13-cards-so", { count: chosen.length });
    if (stage === "passed" && !chosen.length) return t("position-ask-what-pass");
    if (stage === "passed") return t("position-tap-3-cards");
    if (stage === "received") return t("position-tap-3-cards-received");
    if (stage === "leader") return t("ui-who-led-2");
    if (!turn) return t("position-hand-over-undo");
    return can_ask
      ? t("position-trick-ask-coach", { trick: trick_number })
      : t("position-tap-card", { trick: trick_number, player: names[turn] });
  }

  function keyOf(card: Card) {
    const pressed = shown?.chosen.includes(card);
    return {
      tap: null,
      pressed,
      barred:
        pressed || shown?.possible.includes(card) ? undefined : t("position-not-possible-now"),
      mine: !pressed && shown?.hand.includes(card),
      gone: shown?.played.includes(card),
    };
  }

  onMount(() => void editor.open());
</script>

<Page title={t("ui-set-up-position")} wide>
  {#if shown}
    <div class="columns">
      <div class="felt board">
        {#if !shown.turn && shown.stage !== "done"}
          <Choice
            label={t("position-the-pass")}
            options={directions()}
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
          {#each seatsFrom("S").slice(1) as leader (leader)}
            <Button onclick={() => editor.change(() => ({ leader }))}>
              {t("position-leader", { player: shown.names[leader], seat: leader })}
            </Button>
          {/each}
        {:else}
          <Picker {keyOf} suggested={advice?.choice ?? []} oncard={(card) => editor.tap(card)} />
        {/if}
        <div class="row">
          <Button icon="undo" disabled={!shown.draft.cards.length} onclick={() => editor.undo()}>
            {t("ui-undo")}
          </Button>
          <Button
            variant="primary"
            icon="bulb"
            disabled={!shown.can_ask}
            aria-disabled={editor.asking.busy}
            onclick={() => editor.asking.busy || editor.ask()}
          >
            {t("position-ask-the-coach")}
          </Button>
        </div>
      </div>
      <div class="stack">
        <Problem attempt={editor.asking} />
        {#if advice}
          <section
            class="coach panel stack"
            aria-label={t("ui-coach")}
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
                <summary>{t("position-why-not-another")}</summary>
                <Options {advice} />
              </details>
            {/if}
          </section>
        {/if}
        <div class="row">
          <Button icon="edit" onclick={() => (pasting = true)}>
            {t("position-type-or-paste")}
          </Button>
          <Button icon="scores" onclick={() => (setting = true)}>
            {t("position-score-and-rules")}
          </Button>
          <Button disabled={!shown.draft.cards.length} onclick={() => editor.clear()}>
            {t("position-start-again")}
          </Button>
        </div>
        <p class="muted">
          {t("position-enter-hand-from")}
        </p>
      </div>
    </div>
    <PasteSheet {editor} bind:open={pasting} />
    {#if setting}<SettingSheet {editor} {shown} onclose={() => (setting = false)} />{/if}
  {:else if editor.editing.error}
    <Problem attempt={editor.editing} />
    <Button onclick={() => editor.open()}>{t("ui-try-again")}</Button>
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
