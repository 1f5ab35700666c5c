<!-- @component The box between the trick and the keys: a question, a contradiction, or the coach. -->
<script lang="ts">
  import { seatsFrom, type Card } from "$lib/cards";
  import { directions } from "$lib/house";
  import { moonPoints } from "$lib/remarks";
  import Button from "$lib/ui/Button.svelte";
  import Choice from "$lib/ui/Choice.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import { rich, t, whether } from "$lib/words";
  import CoachPanel from "../coach/CoachPanel.svelte";
  import Prose from "../coach/Prose.svelte";
  import Correction from "./Correction.svelte";
  import type { TableModel } from "./model.svelte";
  import { ME } from "./entries";
  import { nameOf, personOf } from "./keys";
  import Note from "./Note.svelte";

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
  <Note label={t("real-question")}>
    <p style:font-size="max(1em, var(--text-body))">
      <b>{trick === null ? t("ui-who-led-2") : t("real-who-took-trick", { trick: trick + 1 })}</b>
    </p>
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
        <Button onclick={() => (model.edit = { action: "swap", card: "2C" })}>
          {t("real-i-have-it")}
        </Button>
      {:else if model.asking}
        {#if trick !== null && scene.entries.takers[trick]}
          <Button onclick={() => send({ type: "taker", trick, seat: null })}>
            {t("real-go-by-cards")}
          </Button>
        {/if}
        <Button onclick={() => (model.asking = null)}>{t("ui-cancel")}</Button>
      {/if}
    {/snippet}
  </Note>
{:else if problem}
  {const { acceptance } = $derived(problem)}
  <Note label={t("real-contradiction")} warning>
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
  <Note label={t("real-question")}>
    <p>
      <b>
        <Rich
          text={rich("real-shot-how", {
            player: personOf(table.names)(row.moon),
            sun: whether(row.sun),
          })}
        />
      </b>
    </p>
    {#snippet actions()}
      <Button variant="primary" onclick={() => send({ type: "moon", way: "add" })}>
        {t("real-others", { points })}
      </Button>
      <Button variant="primary" onclick={() => send({ type: "moon", way: "subtract" })}>
        <span><bdi>{who}</bdi> −{points}</span>
      </Button>
    {/snippet}
  </Note>
{:else if model.behind}
  <Note label={t("real-connection")}>
    <p><b>{model.outbox.trouble}</b> {t("real-what-typed-kept")}</p>
    <p class="muted">{t("real-until-then-only")}</p>
  </Note>
{:else if scene.stage === "scores"}
  <Note label={t("real-scores-needed")}>
    <p>{t("real-some-points-went")}</p>
    {#snippet actions()}
      <Button variant="primary" onclick={() => (model.sheet = "typing")}>
        {t("real-type-the-scores")}
      </Button>
    {/snippet}
  </Note>
{:else if scene.stage === "dealt"}
  <Note label={t("real-before-the-hand")}>
    <p>{t("real-games-home-where")}</p>
    {#snippet actions()}
      <div class="direction">
        {#if row.rules.passing === "rotate"}
          <Choice
            label={t("real-passing")}
            options={directions()}
            value={scene.entries.direction}
            onchange={(direction) => send({ type: "setup", direction })}
          />
        {/if}
      </div>
      <Button icon="people" onclick={() => (model.sheet = "setup")}>
        {t("real-names-rules-scores")}
      </Button>
    {/snippet}
  </Note>
{:else if model.outbox.trouble}
  <Note label={t("real-connection")}>
    <p><b>{model.outbox.trouble}</b> {t("real-keep-tapping-nothing")}</p>
    <p class="muted">{t("real-score-kept-meanwhile")}</p>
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
