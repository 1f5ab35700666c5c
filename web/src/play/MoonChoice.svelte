<!-- @component After a moon: the shooter picks how it is scored, and sees where each way leads. -->
<script lang="ts">
  import { messageOf } from "$lib/api";
  import { seatsFrom } from "$lib/cards";
  import { moonPoints } from "$lib/remarks";
  import Button from "$lib/ui/Button.svelte";
  import type { HandOut, MoonChoiceOut, MoonWay, Snapshot } from "$lib/wire";
  import { signed, t } from "$lib/words";
  import { onMount } from "svelte";
  import Centred from "./Centred.svelte";
  import type { Connection } from "./connection.svelte";
  import Moonrise from "./Moonrise.svelte";
  import { shooting, verdict } from "./narration";
  import { oneDeal, type Scene } from "./scene";

  interface Props {
    room: Snapshot;
    moon: MoonChoiceOut;
    own: HandOut | null;
    scene: Scene;
    send: Connection["send"];
    announce: (text: string) => void;
  }
  let { room, moon, own, scene, send, announce }: Props = $props();

  let failure = $state("");
  let heading: HTMLElement;

  const mine = $derived(moon.seat === scene.me);
  const player = $derived(scene.personAt(moon.seat));
  const points = $derived(moonPoints(moon.sun));
  const headline = $derived(shooting(player, moon.sun));
  const task = $derived(
    mine ? t("play-choose-how-scored") : t("play-choosing-how-scored", { player }),
  );
  const labels = $derived(
    mine
      ? { add: t("play-add-others", { points }), subtract: t("play-take-off-my", { points }) }
      : {
          add: t("play-if-everyone-else", { points }),
          subtract: t("play-if-takes-off", { player, points }),
        },
  );

  onMount(() => {
    announce(`${headline} ${task}`);
    // Not a button, or the key that played the last card could choose too.
    if (mine) heading.focus({ preventScroll: true });
  });

  function choose(way: MoonWay) {
    if (!own) return;
    failure = "";
    send({ type: "moon", decision: own.decision, way }).catch(
      (error) => (failure = messageOf(error)),
    );
  }
</script>

<Centred>
  <section aria-label={t("play-scoring-the-moon")}>
    <header>
      <Moonrise sun={moon.sun} />
      <h2 bind:this={heading} tabindex="-1">{headline}</h2>
      <p>{task}</p>
    </header>
    <div class="ways paper">
      {#each moon.options as { way, totals, winners }, rank (way)}
        <div class="way">
          {#if mine}
            <Button variant={rank ? undefined : "primary"} wide onclick={() => choose(way)}>
              {labels[way]}
            </Button>
          {:else}<b>{labels[way]}</b>{/if}
          <ul aria-label={t("ui-totals")}>
            {#each seatsFrom(scene.me ?? "S") as seat (seat)}
              <li><bdi>{scene.names[seat]}</bdi> <b>{signed(totals[seat])}</b></li>
            {/each}
          </ul>
          {#if winners.length && !oneDeal(room)}
            <p><b>{verdict(room, { winners })}.</b></p>
          {/if}
        </div>
      {/each}
      {#if failure}<p class="error" role="alert">{failure}</p>{/if}
    </div>
  </section>
</Centred>

<style>
  section {
    overflow: hidden;
    border-radius: 20px;
    text-align: center;
  }
  header {
    --sky: clamp(44px, 12dvh, 100px);
    position: relative;
    padding: var(--sky) var(--gutter) 14px;
    background: linear-gradient(#0e1433, #26336e);
    color: #fff;
  }
  h2 {
    margin-bottom: 0.15em;
    outline: 0;
    font-size: min(var(--text-display), max(var(--text-large), 7dvh));
  }
  p,
  ul {
    margin: 0;
    padding: 0;
    font-size: var(--text-small);
  }
  .ways {
    display: grid;
    gap: 18px;
    padding: 14px;
    background: var(--surface);
  }
  .way {
    display: grid;
    gap: 6px;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1em;
    list-style: none;
    overflow-wrap: anywhere;
  }
  bdi {
    color: var(--muted);
  }
</style>
