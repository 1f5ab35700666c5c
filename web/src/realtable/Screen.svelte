<!-- @component The whole screen of a real table. The keys hang from its foot, so they never move. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import type { Card } from "$lib/cards";
  import TrickArea from "./TrickArea.svelte";
  import type { TableModel } from "./model.svelte";
  import EntriesSheet from "./EntriesSheet.svelte";
  import Header from "./Header.svelte";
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
    scores: ScoresSheet,
    setup: SetupSheet,
    typing: TypedScoresSheet,
  };
  const roomy = new MediaQuery(
    "(orientation: landscape) and (min-width: 60rem) and (min-height: 44rem)",
  );
  /** A phone with its browser's bars showing. */
  const short = new MediaQuery("(orientation: portrait) and (max-height: 730px)");
  const space = $derived(roomy.current ? "roomy" : short.current ? "short" : "compact");

  let advice = $state.raw({ decision: null as string | null, cards: [] as Card[] });

  const { table, scene, settled } = $derived(model);
  const busy = $derived(Boolean(model.edit || model.question || model.problem));
  const over = $derived(!busy && (scene.stage === "done" || (settled && table.winners.length > 0)));
  const suggested = $derived(!busy && advice.decision === model.decision ? advice.cards : []);
  // On a short screen, something gives way to the notes that have several rows of buttons.
  const dealing = $derived(space === "short" && scene.stage === "dealt" && !busy && !over);
  const troubled = $derived(space === "short" && Boolean(model.problem || model.edit));
  const prompting = $derived(model.remark || (over ? model.unscored !== null : !troubled));
</script>

<div class={["screen felt", space, { over }]}>
  <Header {model} />
  <main>
    {#if !dealing}<div class="trick"><TrickArea {model} {space} /></div>{/if}
    {#if prompting}<div class="prompt"><PromptLine {model} {suggested} /></div>{/if}
    {#if over}
      <div class="result"><Result {model} /></div>
    {:else}
      <div class="message">
        <MessagePanel
          {model}
          onsuggest={(cards) => (advice = { decision: model.decision, cards })}
        />
      </div>
      <div class="keys" data-step="{scene.deal} {scene.stage} {model.edit?.action}">
        <Picker keyOf={model.keyOf} {suggested} oncard={model.press} />
      </div>
    {/if}
    <div class="tools"><Tools {model} roomy={roomy.current} /></div>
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
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    min-height: 636px;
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
  .trick {
    flex: none;
    height: clamp(111px, 14dvh, 170px);
  }
  .message,
  .result {
    flex: 1 1 0;
    min-height: 0;
  }
  .short {
    --suit-gap: 4px;
    --tool-height: 40px;
  }
  .short main {
    padding-bottom: 4px;
  }
  .short .trick {
    height: 44px;
  }

  @media (orientation: landscape) and (min-width: 800px) {
    .screen {
      --column: 76rem;
      --key-text: 1.05rem;
      --key-height: clamp(40px, 11dvh, 60px);
      --suit-gap: 4px;
      min-height: 384px;
    }
    main {
      display: grid;
      grid-template:
        "message trick" minmax(111px, 1fr) "message keys" auto "prompt tools" auto / minmax(0, 1fr)
        minmax(558px, 2fr);
      gap: 4px 8px;
      padding-bottom: 4px;
    }
    .trick {
      grid-area: trick;
      height: auto;
      min-height: 0;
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
    .result {
      grid-area: 1 / 1 / 3 / 3;
    }
    .over:not(.roomy) .trick {
      display: none;
    }
    .roomy {
      --key-text: 1.4rem;
      --key-height: clamp(44px, 6.8dvh, 64px);
      --note-text: 1.05rem;
      --suit-gap: 5px;
    }
    .roomy main {
      grid-template:
        "trick message" minmax(0, 1fr)
        "prompt message" auto "keys message" auto "tools message" auto /
        minmax(0, 1fr) 21rem;
      gap: 6px 20px;
      padding: 0 16px 16px;
    }
    .roomy.over main {
      grid-template-columns: minmax(0, 1fr) 28rem;
    }
    .roomy .result {
      grid-area: message;
    }
  }
</style>
