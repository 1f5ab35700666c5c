<!--
@component The whole screen of a real table. The keys hang from its foot, so they stay put. Only
when the words do not fit, as with large text, does the page grow and scroll.
-->
<script lang="ts">
  import type { Card } from "$lib/cards";
  import { viewport } from "$lib/screen";
  import TrickArea from "./TrickArea.svelte";
  import type { TableModel } from "./model.svelte";
  import EntriesSheet from "./EntriesSheet.svelte";
  import Header from "./Header.svelte";
  import LeftOut from "./LeftOut.svelte";
  import { saved } from "./outbox.svelte";
  import PenaltySheet from "./PenaltySheet.svelte";
  import Result from "./Result.svelte";
  import Picker from "./Picker.svelte";
  import PromptLine from "./PromptLine.svelte";
  import ScoresSheet from "./ScoresSheet.svelte";
  import SetupSheet from "./SetupSheet.svelte";
  import MessagePanel from "./MessagePanel.svelte";
  import Tools from "./Tools.svelte";
  import TypedScoresSheet from "./TypedScoresSheet.svelte";

  let { model }: { model: TableModel } = $props();

  const SHEETS = {
    entries: EntriesSheet,
    penalty: PenaltySheet,
    scores: ScoresSheet,
    setup: SetupSheet,
    typing: TypedScoresSheet,
  };
  const { width, height } = $derived(viewport);
  const layout = $derived.by(() => {
    if (width > height && width >= 60 && height >= 44) return "desktop";
    if (width > height && width >= 49) return "sideways";
    return height < 46 ? "short" : width >= 44 && height >= 58 ? "tablet" : "tall";
  });
  const size = $derived.by(() => {
    if (layout === "desktop" || layout === "tablet") return "full";
    return layout === "tall" || (height >= 28 && layout === "sideways") ? "compact" : "strip";
  });

  let advice = $state.raw({ decision: null as string | null, cards: [] as Card[] });
  let kept = $state.raw<Card[]>([]);

  const { table, scene, edit, question } = $derived(model);
  const busy = $derived(Boolean(edit || question || table.problem));
  const over = $derived(!busy && (table.stage === "done" || table.winners.length > 0));
  const suggested = $derived(!busy && advice.decision === model.decision ? advice.cards : []);
  const leftOut = $derived(saved.refusals.length > 0 && !edit);
  // On a small screen, the trick and the prompt give way to a note with several rows of buttons.
  const crowded = $derived(layout === "short" && (busy || leftOut));
  const noTrick = $derived(
    over
      ? layout === "sideways" || layout === "short"
      : layout === "short" &&
          (leftOut ||
            (!edit && table.problem) ||
            (!scene.tricks.length && scene.stage !== "plays")),
  );
  const prompting = $derived(
    model.notice || (over ? model.unscored !== null : !crowded && !table.problem),
  );
</script>

<div class={["screen felt", layout, { over }]}>
  <Header {model} />
  <main>
    {#if !noTrick}<div class={["trick", size]}><TrickArea {model} {size} /></div>{/if}
    {#if prompting}<div class="prompt"><PromptLine {model} {suggested} /></div>{/if}
    <div class="message">
      {#if leftOut}<LeftOut names={table.names} />{/if}
      {#if over}
        <Result {model} />
      {:else if !leftOut || busy}
        <MessagePanel
          {model}
          onkeep={(cards) => (kept = cards)}
          onsuggest={(cards) => (advice = { decision: model.decision, cards })}
        />
      {/if}
    </div>
    {#if !over}
      <div class="keys" data-step="{table.deal} {table.stage} {edit?.action}">
        <Picker
          keyOf={model.keyOf}
          {suggested}
          kept={model.outbox.trouble || busy ? [] : kept}
          oncard={model.press}
        />
      </div>
    {/if}
    <div class="tools"><Tools {model} roomy={size === "full"} /></div>
  </main>
</div>

{#if model.sheet}
  {const Open = $derived(SHEETS[model.sheet])}
  <Open {model} />
{/if}

<style>
  .screen {
    --column: 35rem;
    --key-height: clamp(40px, 8dvh - 25px, 52px);
    --suit-gap: 6px;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    min-height: 100dvh;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
  }
  main {
    display: flex;
    flex-direction: column;
    gap: 4px;
    width: min(100%, var(--column));
    margin-inline: auto;
    padding: 0 6px 6px;
  }
  .strip {
    container-type: inline-size;
  }
  .compact {
    height: clamp(7rem, 14dvh, 10.5rem);
  }
  .message {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  .short {
    --suit-gap: 4px;
    --tool-height: 40px;
    --prompt-height: 0;
    /* With large text the page scrolls anyway, so the coach may as well have room. */
    --coach-height: clamp(6rem, 14rem - 120px, 10rem);
  }
  .short main {
    padding-bottom: 4px;
  }
  .tablet {
    --column: 50rem;
    --key-text: 1.4rem;
    --note-text: var(--text-large);
  }
  .tablet main {
    gap: 8px;
    padding: 0 16px 16px;
  }
  .tablet .trick {
    height: 38dvh;
  }

  .sideways,
  .desktop {
    --column: 76rem;
    --key-height: clamp(40px, 11dvh, 60px);
    --suit-gap: 4px;
  }
  :is(.sideways, .desktop) main {
    display: grid;
    grid-template:
      "message prompt" auto "message trick" 1fr "message keys" auto "message tools" auto /
      minmax(0, 1fr) minmax(558px, 2fr);
    gap: 4px 8px;
    padding-bottom: 4px;
  }
  .sideways {
    --prompt-height: 0;
    --tool-height: 40px;
  }
  .sideways .strip {
    align-self: center;
  }
  .sideways.over main {
    grid-template: "prompt" auto "message" 1fr "tools" auto / minmax(0, 1fr);
    max-width: 44rem;
  }
  .desktop {
    --key-text: 1.4rem;
    --key-height: clamp(44px, 6.8dvh, 64px);
    --note-text: var(--text-large);
    --suit-gap: 5px;
  }
  .desktop main {
    grid-template:
      "trick message" 1fr "prompt message" auto "keys message" auto "tools message" auto /
      minmax(0, 1fr) 21rem;
    gap: 6px 20px;
    padding: 0 16px 16px;
  }
  .sideways .compact,
  .desktop .trick {
    contain: size;
    height: auto;
  }
  .desktop.over main {
    grid-template-columns: minmax(0, 1fr) 28rem;
  }
  .trick {
    grid-area: trick;
  }
  .prompt {
    grid-area: prompt;
  }
  .message {
    grid-area: message;
  }
  .keys {
    grid-area: keys;
  }
  .tools {
    grid-area: tools;
  }
</style>
