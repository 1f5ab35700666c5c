<!-- @component The end of a hand or of the game: who scored what, and the way on. -->
<script lang="ts">
  import { messageOf } from "$lib/api";
  import { seatsFrom } from "$lib/cards";
  import { moonInWords, remarksOn } from "$lib/remarks";
  import Button from "$lib/ui/Button.svelte";
  import type { GameOut, Snapshot } from "$lib/wire";
  import { listed, t } from "$lib/words";
  import { onMount } from "svelte";
  import Centred from "./Centred.svelte";
  import type { Connection } from "./connection.svelte";
  import Moonrise from "./Moonrise.svelte";
  import { shooting, verdict } from "./narration";
  import Podium from "./Podium.svelte";
  import { oneDeal, takenBy, type Scene } from "./scene";
  import { chime } from "./sound";
  import Standings from "./Standings.svelte";

  interface Props {
    room: Snapshot;
    game: GameOut;
    scene: Scene;
    send: Connection["send"];
    announce: (text: string) => void;
  }
  let { room, game, scene, send, announce }: Props = $props();

  let failure = $state("");
  let actions: HTMLElement;

  const { me, names, personAt } = $derived(scene);
  const row = $derived(game.sheet[game.sheet.length - 1]);
  const single = $derived(oneDeal(room));
  const final = $derived(game.over && !single);
  const standings = $derived(seatsFrom(me ?? "S").sort((a, b) => row.totals[a] - row.totals[b]));
  const won = $derived(final && !!me && game.winners.includes(me));
  const summary = $derived(game.sheet.findLast(({ review }) => review)?.review);
  const ready = $derived(room.mode === "friends" && !!me && !room.waiting_for.includes(me));

  const moon = $derived(row.moon && shooting(personAt(row.moon), row.sun));
  const headline = $derived.by(() => {
    if (final) return verdict(room, game);
    if (moon) return moon;
    if (!me) return t("play-hand-is-over", { number: game.deal.number });
    const score = row.scores[me];
    if (score)
      return score < 0
        ? t("play-you-take-off", { points: -score })
        : t("play-you-take", { points: score });
    return takenBy(game, me, game.deal.tricks.length).length
      ? t("play-you-break-even")
      : t("play-a-clean-hand");
  });
  const detail = $derived.by(() => {
    const remarks = remarksOn(row, game.rules, personAt);
    if (final) return [moon, ...remarks, placing()].filter(Boolean).join(" ");
    const goal = single ? "" : t("play-lowest-total-wins", { target: game.rules.target });
    return [moonInWords(row), ...remarks].join(" ").trim() || goal;
  });

  function placing(): string {
    const hands = game.sheet.length;
    if (!me || (won && game.winners.length > 1)) return t("play-after-hands", { hands });
    const rival = standings[won ? 1 : 0];
    const gap = Math.abs(row.totals[rival] - row.totals[me]);
    if (won) return t("play-clear-of", { gap, player: names[rival], hands });
    const ahead = standings.filter((seat) => row.totals[seat] < row.totals[me]).length;
    return t("play-you-finish", { place: ahead + 1, gap });
  }

  onMount(() => {
    scrollTo(0, 0);
    const scores = standings.map((seat) => `${names[seat]} ${row.totals[seat]}`);
    announce(
      `${headline.replace(/[^!]$/, "$&.")} ${detail} ${t("play-spoken-totals", { scores: listed(scores) })}`,
    );
    if (won) chime("win");
    else if (moon || final) chime(moon ? "moon" : "end");
    if (document.activeElement === document.body)
      actions.querySelector("button")?.focus({ preventScroll: true });
  });

  function next() {
    if (ready) return;
    failure = "";
    send({ type: "next", deal: game.deal.serial }).catch((error) => (failure = messageOf(error)));
  }
</script>

<Centred>
  <section aria-label={final ? t("play-end-game") : t("play-end-hand")} class={{ final }}>
    <header class={{ night: moon, paper: !final && !moon }}>
      {#if moon}<Moonrise sun={row.sun} />{/if}
      <h2>{headline}</h2>
      <p>{detail}</p>
    </header>
    {#if final}<Podium {scene} seats={standings} festive={won} />{/if}
    <div class="card paper">
      <Standings
        {game}
        {scene}
        {row}
        {single}
        seats={standings}
        winners={final ? game.winners : []}
      />
      <footer bind:this={actions}>
        {#if room.against_par && row.review}
          {#await import("../daily/ParVerdict.svelte") then { default: ParVerdict }}
            <ParVerdict hand={row.review} />
          {/await}
        {/if}
        {#if me && room.mode !== "duplicate"}
          <Button variant="primary" class="onward" aria-disabled={ready} onclick={next}>
            {single ? t("ui-try-again") : final ? t("ui-play-again") : t("ui-next-hand")}
          </Button>
        {/if}
        {#if final && summary}<Button href="/game/{summary}">{t("ui-game-summary")}</Button>{/if}
        {#if row.review}<Button href="/review/{row.review}">{t("ui-review-hand")}</Button>{/if}
        {#if failure}<p class="error" role="alert">{failure}</p>{/if}
        {#if ready && room.waiting_for.length}
          <p>{t("play-waiting-for-next", { players: room.waiting_for.map(personAt) })}</p>
        {/if}
      </footer>
    </div>
  </section>
</Centred>

<style>
  section {
    container-type: inline-size;
    animation: settle 0.35s ease-out;
  }
  header {
    position: relative;
    padding: clamp(8px, 2dvh, 22px) var(--gutter) 6px;
    overflow: hidden;
    border-radius: 20px 20px 0 0;
    text-align: center;
  }
  .paper {
    background: var(--surface);
  }
  h2 {
    position: relative;
    margin-bottom: 0.15em;
    font-size: min(var(--text-display), max(var(--text-large), 7dvh));
  }
  p {
    position: relative;
    margin: 0;
    color: var(--muted);
    font-size: var(--text-small);
    text-wrap: balance;
    text-align: center;
  }
  .night {
    --muted: #d5dcf5;
    --sky: clamp(44px, 12dvh, 100px);
    padding-block: var(--sky) 14px;
    background: linear-gradient(#0e1433, #26336e);
    color: #fff;
  }
  .card {
    display: flex;
    flex-direction: column;
    border-radius: 0 0 20px 20px;
    box-shadow: 0 24px 36px -12px rgb(0 0 0 / 0.45);
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    padding: 6px 14px 14px;
  }
  footer > :global(.button) {
    flex: 1 1 auto;
    padding-inline: 0.5em;
  }
  footer p {
    flex-basis: 100%;
  }
  .error {
    color: var(--danger);
  }
  .final header {
    border-radius: 20px;
  }
  .final header:not(.night) {
    padding-top: 0;
  }
  .final .card {
    border-radius: 20px;
  }
  /* The way on comes straight after the podium, so that a phone shows it without scrolling. */
  .final footer {
    order: -1;
    padding-block: 14px 4px;
  }
  .final footer > :global(.onward) {
    flex-basis: 100%;
  }
  @keyframes settle {
    from {
      translate: 0 20px;
    }
  }
</style>
