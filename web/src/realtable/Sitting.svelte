<!-- @component The whole screen of a real table. The keys hang from its foot, so they never move. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import type { Card } from "$lib/cards";
  import Cloth from "./Cloth.svelte";
  import type { Desk } from "./desk.svelte";
  import EntriesSheet from "./EntriesSheet.svelte";
  import Header from "./Header.svelte";
  import Outcome from "./Outcome.svelte";
  import Picker from "./Picker.svelte";
  import PromptLine from "./PromptLine.svelte";
  import ScoresSheet from "./ScoresSheet.svelte";
  import SetupSheet from "./SetupSheet.svelte";
  import Talk from "./Talk.svelte";
  import Tools from "./Tools.svelte";
  import TypingSheet from "./TypingSheet.svelte";

  let { desk }: { desk: Desk } = $props();

  const SHEETS = {
    entries: EntriesSheet,
    scores: ScoresSheet,
    setup: SetupSheet,
    typing: TypingSheet,
  };
  const roomy = new MediaQuery(
    "(orientation: landscape) and (min-width: 60rem) and (min-height: 44rem)",
  );
  /** A phone with its browser's bars showing. */
  const short = new MediaQuery("(orientation: portrait) and (max-height: 730px)");
  const space = $derived(roomy.current ? "roomy" : short.current ? "short" : "compact");

  let advice = $state.raw({ decision: null as string | null, cards: [] as Card[] });

  const { table, scene, settled } = $derived(desk);
  const busy = $derived(Boolean(desk.edit || desk.question || desk.problem));
  const over = $derived(!busy && (scene.stage === "done" || (settled && table.winners.length > 0)));
  const suggested = $derived(!busy && advice.decision === desk.decision ? advice.cards : []);
  // On a short screen, something gives way to the notes that have several rows of buttons.
  const dealing = $derived(space === "short" && scene.stage === "dealt" && !busy && !over);
  const troubled = $derived(space === "short" && Boolean(desk.problem || desk.edit));
  const prompting = $derived(desk.remark || (over ? desk.unscored !== null : !troubled));
</script>

<div class={["screen felt", space, { over }]}>
  <Header {desk} />
  <main>
    {#if !dealing}<div class="cloth"><Cloth {desk} {space} /></div>{/if}
    {#if prompting}<div class="prompt"><PromptLine {desk} {suggested} /></div>{/if}
    {#if over}
      <div class="outcome"><Outcome {desk} /></div>
    {:else}
      <div class="talk">
        <Talk {desk} onsuggest={(cards) => (advice = { decision: desk.decision, cards })} />
      </div>
      <div class="keys"><Picker keyOf={desk.keyOf} {suggested} oncard={desk.press} /></div>
    {/if}
    <div class="tools"><Tools {desk} roomy={roomy.current} /></div>
  </main>
</div>

{#if desk.sheet}
  {const Open = $derived(SHEETS[desk.sheet])}
  <Open {desk} />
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
  .cloth {
    flex: none;
    height: clamp(111px, 14dvh, 170px);
  }
  .talk,
  .outcome {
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
  .short .cloth {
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
        "talk cloth" minmax(111px, 1fr) "talk keys" auto "prompt tools" auto / minmax(0, 1fr)
        minmax(558px, 2fr);
      gap: 4px 8px;
      padding-bottom: 4px;
    }
    .cloth {
      grid-area: cloth;
      height: auto;
      min-height: 0;
    }
    .prompt {
      grid-area: prompt;
    }
    .talk {
      grid-area: talk;
    }
    .keys {
      grid-area: keys;
    }
    .tools {
      grid-area: tools;
    }
    .outcome {
      grid-area: 1 / 1 / 3 / 3;
    }
    .over:not(.roomy) .cloth {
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
        "cloth talk" minmax(0, 1fr) "prompt talk" auto "keys talk" auto "tools talk" auto /
        minmax(0, 1fr) 21rem;
      gap: 6px 20px;
      padding: 0 16px 16px;
    }
    .roomy.over main {
      grid-template-columns: minmax(0, 1fr) 28rem;
    }
    .roomy .outcome {
      grid-area: talk;
    }
  }
</style>
