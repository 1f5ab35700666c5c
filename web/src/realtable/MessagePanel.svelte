<!-- @component The box between the trick and the keys: a question, a contradiction, or the coach. -->
<script lang="ts">
  import { seatsFrom, type Card } from "$lib/cards";
  import { moonPoints } from "$lib/remarks";
  import Button from "$lib/ui/Button.svelte";
  import Choice from "$lib/ui/Choice.svelte";
  import CoachPanel from "../coach/CoachPanel.svelte";
  import Prose from "../coach/Prose.svelte";
  import Correction from "./Correction.svelte";
  import type { TableModel } from "./model.svelte";
  import { ME } from "./entries";
  import { nameOf } from "./keys";
  import Note from "./Note.svelte";
  import { DIRECTIONS } from "./directions";

  interface Props {
    model: TableModel;
    onsuggest: (cards: Card[]) => void;
    onkeep: (cards: Card[]) => void;
  }
  let { model, onsuggest, onkeep }: Props = $props();

  const { table, scene, row, edit, question } = $derived(model);
  const { problem } = $derived(table);
  const send = $derived(model.send);
</script>

{#if edit}
  <Correction {edit} {scene} {send} onedit={(next) => (model.edit = next)} />
{:else if question}
  {const { trick, seats } = $derived(question)}
  <Note label="Question">
    <p><b>{trick === null ? "Who led the 2♣?" : `Who took trick ${trick + 1}?`}</b></p>
    {#snippet actions()}
      {#each seatsFrom(ME).filter((seat) => seats.includes(seat)) as seat (seat)}
        <Button
          variant="primary"
          onclick={() =>
            send(trick === null ? { type: "leader", seat } : { type: "taker", trick, seat })}
        >
          <bdi>{nameOf(seat, table.names)}</bdi>
        </Button>
      {/each}
      {#if trick === null && !model.asking}
        <Button onclick={() => (model.edit = { action: "swap", card: "2C" })}>I have it</Button>
      {:else if model.asking}
        {#if trick !== null && scene.entries.takers[trick]}
          <Button onclick={() => send({ type: "taker", trick, seat: null })}>
            Go by the cards
          </Button>
        {/if}
        <Button onclick={() => (model.asking = null)}>Cancel</Button>
      {/if}
    {/snippet}
  </Note>
{:else if problem}
  {const { acceptance } = $derived(problem)}
  <Note label="Contradiction" warning>
    <p><Prose text={problem.text} /></p>
    {#snippet actions()}
      {#each problem.fixes as fix (fix.label)}
        <Button onclick={() => model.fix(fix)}>{fix.label}</Button>
      {/each}
      {#if acceptance}
        <Button onclick={() => send({ type: "accept", card: acceptance.card })}>
          {acceptance.label}
        </Button>
      {/if}
    {/snippet}
  </Note>
{:else if scene.stage === "moon" && row.moon}
  {const points = $derived(moonPoints(row.sun))}
  {const who = $derived(nameOf(row.moon, table.names))}
  <Note label="Question">
    <p><b><bdi>{who}</bdi> shot the {row.sun ? "sun" : "moon"}. How is it to be scored?</b></p>
    {#snippet actions()}
      <Button variant="primary" onclick={() => send({ type: "moon", way: "add" })}>
        Others +{points}
      </Button>
      <Button variant="primary" onclick={() => send({ type: "moon", way: "subtract" })}>
        <span><bdi>{who}</bdi> −{points}</span>
      </Button>
    {/snippet}
  </Note>
{:else if model.behind}
  <Note label="Connection">
    <p><b>{model.outbox.trouble}</b> What you typed is kept, and shows when it is back.</p>
    <p class="muted">Until then, only cards spelled like qs or 10h show at once.</p>
  </Note>
{:else if scene.stage === "scores"}
  <Note label="Scores needed">
    <p>Some points went by unseen, so the cards do not give the scores.</p>
    {#snippet actions()}
      <Button variant="primary" onclick={() => (model.sheet = "typing")}>Type the scores</Button>
    {/snippet}
  </Note>
{:else if scene.stage === "dealt"}
  <Note label="Before the hand">
    <p>For games at home, where everyone at the table agrees to a coach.</p>
    {#snippet actions()}
      <div class="direction">
        {#if row.rules.passing === "rotate"}
          <Choice
            label="Passing"
            options={DIRECTIONS}
            value={scene.entries.direction}
            onchange={(direction) => send({ type: "setup", direction })}
          />
        {/if}
      </div>
      <Button icon="people" onclick={() => (model.sheet = "setup")}>
        Names, rules and scores so far
      </Button>
    {/snippet}
  </Note>
{:else if model.outbox.trouble}
  <Note label="Connection">
    <p><b>{model.outbox.trouble}</b> Keep tapping: nothing is lost.</p>
    <p class="muted">The score is kept meanwhile, and the coach catches up when it is back.</p>
  </Note>
{:else}
  <div class="coach">
    <CoachPanel
      always
      notes={table.coach}
      shown={table.coach?.at ?? 0}
      decision={model.decision}
      picked={scene.stage === "passed" ? scene.entries.passed : []}
      ask={(cards) => model.outbox.advice(cards)}
      {onsuggest}
      {onkeep}
    />
  </div>
{/if}

<style>
  /* The coach's words change with every card, and must not move the keys. */
  .coach {
    contain: size;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: var(--coach-height, 7rem);
  }
  .direction {
    flex-basis: 100%;
    min-width: 0;
  }
</style>
