<!-- @component The end of a hand or of the game: who scored what, and the way on. -->
<script lang="ts">
  import { messageOf } from "$lib/api";
  import { seatsFrom } from "$lib/cards";
  import Button from "$lib/ui/Button.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import type { GameOut, Snapshot } from "$lib/wire";
  import { counted, listed } from "$lib/words";
  import { onMount } from "svelte";
  import type { Connection } from "./connection.svelte";
  import Moonrise from "./Moonrise.svelte";
  import { does, verdict } from "./narration";
  import type { Scene } from "./scene";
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

  const { me, names } = $derived(scene);
  const row = $derived(game.sheet[game.sheet.length - 1]);
  const practice = $derived(room.mode === "practice");
  const final = $derived(game.over && !practice);
  const standings = $derived(seatsFrom(me ?? "S").sort((a, b) => row.totals[a] - row.totals[b]));
  const ready = $derived(room.mode === "friends" && !!me && !room.waiting_for.includes(me));

  const moon = $derived(row.moon && `${does(room, row.moon, "shoot")} the moon!`);
  const headline = $derived.by(() => {
    if (final) return verdict(room, game);
    if (moon) return moon;
    if (!me) return `Hand ${game.deal.number} is over`;
    return row.scores[me] ? `You take ${counted(row.scores[me], "point")}` : "A clean hand";
  });
  const detail = $derived.by(() => {
    const ending = `The game ends at ${game.rules.target}, and the lowest total wins.`;
    if (final) return `${moon ?? ""} ${ending} ${placing()}`;
    if (!moon)
      return practice ? "" : `The lowest total wins once someone reaches ${game.rules.target}.`;
    const effect = game.rules.moon === "add" ? "26 to everyone else" : "26 off the score";
    return `Every heart and the queen: ${effect}.`;
  });

  function placing(): string {
    if (!me || game.winners.includes(me)) return "";
    const ahead = standings.filter((seat) => row.totals[seat] < row.totals[me]).length;
    return `You finish ${["first", "second", "third", "fourth"][ahead]}.`;
  }

  onMount(() => {
    const scores = standings.map((seat) => `${names[seat]} ${row.totals[seat]}`);
    announce(`${headline.replace(/!?$/, ".")} ${detail} Totals: ${listed(scores)}.`);
    if (moon) chime("moon");
    else if (final && me && game.winners.includes(me)) chime("win");
    if (document.activeElement === document.body) actions.querySelector("button")?.focus();
  });

  function next() {
    if (ready) return;
    failure = "";
    send({ type: "next", deal: game.deal.serial }).catch((error) => (failure = messageOf(error)));
  }
</script>

<div class="frame">
  <section class="paper" aria-label={final ? "End of the game" : "End of the hand"}>
    <header class={{ night: moon, final }}>
      {#if moon}<Moonrise />{:else if final}<span class="crown">
          <Icon name="crown" size={34} />
        </span>{/if}
      <h2>{headline}</h2>
      <p>{detail}</p>
    </header>
    <Standings {game} {scene} {row} seats={standings} winners={final ? game.winners : []} />
    <footer bind:this={actions}>
      {#if me}
        <Button variant="primary" aria-disabled={ready} onclick={next}>
          {practice ? "Try again" : final ? "Play again" : "Next hand"}
        </Button>
      {/if}
      {#if row.review}<Button href="/review/{row.review}">Review hand</Button>{/if}
      {#if failure}<p class="error" role="alert">{failure}</p>{/if}
      {#if ready && room.waiting_for.length}
        <p class="muted">
          Waiting for {listed(room.waiting_for.map((seat) => names[seat]))}.
        </p>
      {/if}
    </footer>
  </section>
</div>

<style>
  .frame {
    display: grid;
    height: 100%;
    margin-right: var(--beside-table, 0);
    padding: 8px 12px;
    overflow-y: auto;
    container-type: size;
  }
  section {
    width: min(100%, 26rem);
    margin: auto;
    border-radius: 20px;
    background: var(--surface);
    box-shadow: 0 12px 40px rgb(0 0 0 / 0.35);
    animation: settle 0.35s ease-out;
  }
  header {
    position: relative;
    padding: 1.3rem 1rem 0.6rem;
    overflow: hidden;
    border-radius: 20px 20px 0 0;
    text-align: center;
  }
  h2 {
    position: relative;
    margin-bottom: 0.2rem;
    font-size: 1.6rem;
    overflow-wrap: anywhere;
  }
  p {
    position: relative;
    margin: 0;
    color: var(--muted);
    font-size: 0.875rem;
    text-wrap: balance;
    text-align: center;
  }
  .final {
    --muted: #4a3a0d;
    padding-bottom: 1rem;
    background: #f3cf7a;
    color: var(--on-gold);
  }
  .night {
    --muted: #d5dcf5;
    padding: 6.2rem 1rem 1rem;
    background: #141c3f;
    color: #fff;
  }
  .crown {
    display: block;
    animation: settle 0.9s ease-out;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
    padding: 0.6rem 1rem 1rem;
  }
  footer > :global(*) {
    flex: 1 1 auto;
  }
  footer p {
    flex-basis: 100%;
  }
  .error {
    color: var(--danger);
  }
  @container (max-height: 480px) {
    header,
    .night {
      padding: 0.7rem 0.75rem 0.4rem;
    }
    h2 {
      font-size: 1.25rem;
    }
    .crown {
      display: none;
    }
  }
  @keyframes settle {
    from {
      translate: 0 1.25rem;
    }
  }
</style>
