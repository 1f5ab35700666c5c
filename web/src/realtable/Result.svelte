<!-- @component The end of a hand, or of the game. -->
<script lang="ts">
  import { moonInWords, remarksOn } from "$lib/remarks";
  import Button from "$lib/ui/Button.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import { rich, t, whether } from "$lib/words";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import { ME } from "./entries";
  import { passWords, personOf } from "./keys";
  import type { TableModel } from "./model.svelte";
  import { saved } from "./outbox.svelte";
  import Scores from "./Scores.svelte";
  import { reached } from "./scoring";

  let { model }: { model: TableModel } = $props();

  const starting = new Attempt();
  const { table, rows, settled } = $derived(model);
  const { winners, names } = $derived(table);
  const last = $derived(table.sheet.length - 1);
  const row = $derived(rows[table.deal] ?? rows[rows.length - 1]);
  const summary = $derived(settled && winners.length && rows.find((each) => each.review)?.review);
  const headline = $derived.by(() => {
    const players = winners.map(personOf(names));
    if (players.length > 1) return t("share-the-win", { players });
    if (players.length) return t("real-wins", { player: players[0] });
    if (row.thrown_in) return t("real-hand-thrown");
    if (row.moon)
      return t("real-shot", { player: personOf(names)(row.moon), sun: whether(row.sun) });
    return row.scores
      ? t("real-you-scored-points", { points: row.scores[ME] })
      : t("real-hand-over");
  });
  const remarks = $derived.by(() => {
    const { scores, totals } = row;
    if (!scores) return [t("real-will-scored-when")];
    const complete = rows.every((each) => each.scores);
    const playing_on =
      complete && !winners.length && row === rows[last] && reached(totals, table.rules);
    const later = table.sheet.slice(rows.length).some((each) => !each.blank);
    return [
      moonInWords({ ...row, scores }),
      ...remarksOn({ ...row, scores, playing_on }, row.rules, personOf(names)),
      later && t("real-what-entered-after"),
    ].filter(Boolean);
  });

  /** A long game does not fit, and its latest rows matter most. */
  function showTotals(sheet: HTMLElement) {
    if (rows.length) sheet.scrollTop = sheet.scrollHeight;
  }

  function takeFocus(button: HTMLElement) {
    if (!model.sheet && !saved.typed) button.focus({ preventScroll: true });
  }
</script>

<section class="paper" aria-label={t("ui-result")}>
  <h2 role="status">
    {#if winners.length || row.moon}<Icon name={winners.length ? "crown" : "moon"} size={24} />{/if}
    {headline}
  </h2>
  {#if row.scores || model.outbox.trouble}
    {#each remarks as remark (remark)}<p class="muted">{remark}</p>{/each}
  {/if}
  {#if table.doubt}<p class="error">{table.doubt.text}</p>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="sheet" tabindex="0" {@attach showTotals}><Scores {model} /></div>
  {#if !winners.length && table.deal === last}
    <p>
      <Rich text={rich("real-next-hand-pass", { pass: passWords(table.next_direction) })} />
      {t("real-game-ends", { target: table.rules.target })}
    </p>
  {/if}
  <Problem attempt={starting} />
  <div class="actions">
    {#if summary}
      <Button href="/game/{summary}">{t("ui-game-summary")}</Button>
    {:else if settled && row.review}
      <Button href="/review/{row.review}">{t("real-review-this-hand")}</Button>
    {/if}
    {#if winners.length}
      <Button variant="primary" onclick={() => starting.run(() => model.playAgain())}>
        {t("ui-play-again")}
      </Button>
    {:else if table.deal < last}
      <Button
        variant="primary"
        disabled={Boolean(model.outbox.trouble)}
        onclick={() => model.send({ type: "open", deal: last })}
      >
        {t("real-back-to-hand", { number: last + 1 })}
      </Button>
    {:else}
      <Button variant="primary" onclick={() => model.send({ type: "next" })} {@attach takeFocus}>
        {t("ui-next-hand")}
      </Button>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    padding: min(var(--gutter), 3dvh) var(--gutter);
    border-radius: var(--radius);
    background: var(--surface);
  }
  h2,
  section :global(p) {
    margin: 0;
    text-align: center;
    text-wrap: balance;
  }
  .sheet {
    contain: size;
    flex: 1 0 9rem;
    overflow-y: auto;
  }
  .sheet :global(tfoot) {
    position: sticky;
    bottom: 0;
    background: var(--surface);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }
  .actions > :global(.button) {
    flex: 1 1 auto;
    padding-inline: 0.6em;
  }
</style>
