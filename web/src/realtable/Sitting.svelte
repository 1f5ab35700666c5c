<!-- @component The whole screen of a real table. The keys hang from its foot, so they never move. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { bySeat, sortCards, type Card } from "$lib/cards";
  import CardText from "$lib/cards/CardText.svelte";
  import type { Play } from "$lib/table/props";
  import Table from "$lib/table/Table.svelte";
  import Button from "$lib/ui/Button.svelte";
  import { counted } from "$lib/words";
  import type { Desk } from "./desk.svelte";
  import EntriesSheet from "./EntriesSheet.svelte";
  import { ME } from "./forecast";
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
  const roomy = new MediaQuery("(min-width: 60rem) and (min-height: 44rem)");

  let advice = $state.raw({ decision: null as string | null, cards: [] as Card[] });

  const { table, scene, settled, outbox } = $derived(desk);
  const busy = $derived(Boolean(desk.edit || desk.question || desk.problem));
  const over = $derived(!busy && (scene.stage === "done" || (settled && table.winners.length > 0)));
  const trick = $derived(scene.tricks.at(-1));
  const sameDeal = $derived(scene.deal === table.deal);
  const players = $derived(
    bySeat((seat) => ({
      name: table.names[seat],
      points: sameDeal ? table.points[seat] : 0,
      total: (sameDeal ? table.before : table.totals)[seat],
    })),
  );
  // The pass stays marked while its three cards are tapped, though each tap is a new question.
  const suggested = $derived(
    !busy && (scene.stage === "passed" || (settled && advice.decision === table.decision))
      ? advice.cards
      : [],
  );
  const status = $derived.by(() => {
    if (outbox.trouble) return `Offline, ${counted(outbox.queue.length, "tap")} waiting`;
    const { direction } = scene.entries;
    const pass = direction === "none" ? "no pass" : `pass ${direction}`;
    const hearts = `hearts ${sameDeal && table.hearts_broken ? "" : "un"}broken`;
    return `Hand ${scene.deal + 1}, ${scene.stage === "plays" ? hearts : pass}`;
  });

  function correct(play: Play) {
    const turn = trick?.plays.findIndex(({ seat }) => seat === play.seat) ?? -1;
    const spot = { part: "plays", place: 4 * (scene.tricks.length - 1) + turn } as const;
    if (turn >= 0) desk.mend({ action: "change", spot, card: null });
  }
</script>

<div class={["screen felt", { over, roomy: roomy.current }]}>
  <header>
    <Button variant="quiet" icon="home" aria-label="Home" href="/" />
    <div>
      <h1 tabindex="-1" {@attach (heading) => heading.focus()}>Real table</h1>
      <p class={{ offline: outbox.trouble }}>{status}</p>
    </div>
    <Button variant="quiet" size="small" icon="edit" onclick={() => (desk.sheet = "entries")}>
      Correct
    </Button>
    <Button
      variant="quiet"
      icon="scores"
      aria-label="Scores"
      onclick={() => (desk.sheet = "scores")}
    />
    <Button
      variant="quiet"
      icon="settings"
      aria-label="Names and rules"
      onclick={() => (desk.sheet = "setup")}
    />
  </header>

  <main>
    <div class="trick">
      <Table
        compact={!roomy.current}
        bottom={ME}
        {players}
        trick={trick?.plays ?? []}
        winning={scene.stage === "taker" ? null : trick?.ahead}
        turn={scene.stage === "plays" && scene.turn ? [scene.turn] : []}
        ontrick={correct}
      />
    </div>
    {#if !over || desk.remark}<div class="prompt"><PromptLine {desk} {suggested} /></div>{/if}
    {#if over}
      <div class="outcome"><Outcome {desk} /></div>
    {:else}
      <div class="talk">
        <Talk {desk} onsuggest={(cards) => (advice = { decision: table.decision, cards })} />
      </div>
      {#if roomy.current || !(desk.problem || scene.stage === "dealt")}
        <div class="held" role="group" aria-label="Your cards">
          {#each sortCards(scene.held) as card (card)}<CardText {card} stacked />{/each}
        </div>
      {/if}
      <div class="keys"><Picker keyOf={desk.keyOf} {suggested} oncard={desk.press} /></div>
    {/if}
    <div class="tools"><Tools {desk} /></div>
  </main>
</div>

{#if desk.sheet}
  {const Open = $derived(SHEETS[desk.sheet])}
  <Open {desk} />
{/if}

<style>
  .screen {
    --key-height: clamp(40px, 5.1dvh, 48px);
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    min-height: 640px;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
  }
  header,
  main {
    width: min(100%, 35rem);
    margin-inline: auto;
  }
  header {
    display: flex;
    align-items: center;
  }
  header div {
    flex: 1;
    min-width: 0;
  }
  header :global(.small) {
    min-height: 44px;
    padding-inline: 0.3em;
    gap: 0.2em;
  }
  h1 {
    margin: 0;
    font-size: 1.05rem;
  }
  header p {
    margin: 0;
    overflow: hidden;
    color: var(--muted);
    font-size: 0.75rem;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  header .offline {
    color: var(--gold);
    font-weight: 700;
  }
  main {
    display: flex;
    flex-direction: column;
    gap: 5px;
    padding: 0 6px 6px;
  }
  .trick {
    flex: none;
    height: clamp(111px, 15.5dvh, 170px);
    margin-inline: -6px;
  }
  .talk,
  .outcome {
    flex: 1 1 0;
    min-height: 0;
  }
  .held {
    display: flex;
    flex: none;
    justify-content: center;
    gap: 3px;
    height: 2.25em;
    font-size: min(1rem, 4.1vw);
  }

  /* A phone's browser bars leave no room for more than the essentials. */
  @media (max-height: 790px) {
    .screen:not(.roomy) {
      --suit-gap: 4px;
      --key-height: 40px;
    }
    .screen:not(.roomy) .held {
      display: none;
    }
  }
  @media (max-height: 700px) and (orientation: portrait) {
    .screen {
      min-height: 700px;
    }
  }

  @media (orientation: landscape) and (min-width: 800px) {
    .screen {
      --key-text: 1.05rem;
      --key-height: clamp(40px, 11dvh, 60px);
      min-height: 330px;
    }
    header,
    main {
      width: min(100%, 76rem);
    }
    main {
      display: grid;
      grid-template:
        "talk trick" minmax(111px, 1fr) "talk keys" auto "prompt tools" auto / minmax(0, 1fr)
        minmax(558px, 2fr);
      gap: 4px 8px;
    }
    .trick {
      grid-area: trick;
      height: auto;
      min-height: 0;
    }
    .prompt {
      grid-area: prompt;
    }
    .talk {
      grid-area: talk;
    }
    .held {
      display: none;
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
        "trick talk" minmax(0, 1fr) "held talk" auto "prompt talk" auto "keys talk" auto
        "tools talk" auto / minmax(0, 1fr) 21rem;
      gap: 6px 20px;
      padding: 0 16px 16px;
    }
    .roomy .held {
      display: flex;
      grid-area: held;
      font-size: 1.25rem;
    }
    .roomy.over main {
      grid-template-columns: minmax(0, 1fr) 28rem;
    }
    .roomy .outcome {
      grid-area: talk;
    }
  }
</style>
