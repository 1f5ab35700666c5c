<!--
@component A position on the table, with all that its seat knows. `children` fills the coach's
panel, and `action` stands above the hand.
-->
<script lang="ts">
  import { bySeat, SUIT_SIGNS, type Card, type Suit } from "$lib/cards";
  import { viewport } from "$lib/screen";
  import { ownFace } from "$lib/settings.svelte";
  import type { HandProps, Player } from "$lib/table/props";
  import Table from "$lib/table/Table.svelte";
  import Button from "$lib/ui/Button.svelte";
  import type { SceneOut } from "$lib/wire";
  import type { Snippet } from "svelte";
  import { t, yourName } from "$lib/words";
  import Memory from "../coach/Memory.svelte";
  import Layout from "../play/Layout.svelte";
  import SoFar from "./SoFar.svelte";

  interface Props {
    scene: SceneOut;
    hand: Partial<HandProps>;
    /** A card of the viewer's to show on the trick. */
    tried?: Card;
    /** Leave a trick that has just ended on the table. */
    lingering?: boolean;
    /** The cards still out matter now, so show them even where there is little room. */
    counting: boolean;
    /** Changes whenever the panel has something new to say. */
    said: unknown;
    bar: Snippet;
    action: Snippet;
    children: Snippet;
  }
  let {
    scene,
    hand,
    tried,
    lingering = false,
    counting,
    said,
    bar: heading,
    action,
    children,
  }: Props = $props();

  let looking = $state(false);

  const { seat } = $derived(scene);
  const shown = $derived(scene.trick ?? (lingering ? scene.tricks.at(-1) : undefined));
  const trick = $derived([...(shown?.plays ?? []), ...(tried ? [{ seat, card: tried }] : [])]);
  const scored = $derived(Object.values(scene.seats).some(({ total }) => total));
  const players = $derived(
    bySeat<Player>((each) => {
      const { voids, total, ...player } = scene.seats[each];
      const known = { ...player, total: scored ? total : undefined };
      if (each === seat) return { ...known, name: yourName(), face: ownFace() };
      const signs = voids.map((suit) => SUIT_SIGNS[suit as Suit]);
      return {
        ...known,
        note: signs.length ? t("learn-void", { signs: signs.join(" ") }) : undefined,
      };
    }),
  );
</script>

<Layout holding>
  {#snippet bar()}
    <header>
      {@render heading()}
      <Button variant="quiet" size="small" icon="history" onclick={() => (looking = true)}>
        {t("learn-so-far")}
      </Button>
    </header>
  {/snippet}
  {#snippet playArea()}
    <Table
      bottom={seat}
      {players}
      {trick}
      winning={tried ? null : shown?.winning}
      turn={hand.enabled?.length && !tried ? [seat] : []}
      hand={{
        cards: scene.cards.filter((card) => card !== tried),
        dealt: scene.cards,
        outlined: scene.received,
        ...hand,
      }}
      prompt={action}
    />
  {/snippet}
  {#snippet coach()}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <section
      class={{ roomy: viewport.wide }}
      aria-label={t("ui-coach")}
      aria-live="polite"
      tabindex="0"
      {@attach (panel) => {
        void said;
        panel.scrollTop = 0;
      }}
    >
      {@render children()}
      {#if counting && !viewport.wide}<Memory memory={scene.memory} brief />{/if}
    </section>
  {/snippet}
  {#snippet record()}
    {#if !scene.passing}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (as above) -->
      <section class="out" aria-labelledby="still-out" tabindex="0">
        <h2 id="still-out">{t("learn-cards-still-out")}</h2>
        <Memory memory={scene.memory} />
      </section>
    {/if}
  {/snippet}
</Layout>

<SoFar {scene} bind:open={looking} />

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: 2px 2px 0;
  }
  /* The title needs the width. */
  header > :global(.button.small) {
    flex-direction: column;
    gap: 1px;
    padding: 0 0.4em;
    font-weight: 400;
  }
  section {
    display: grid;
    align-content: start;
    gap: 0.3rem;
    padding: 0.55rem var(--gutter);
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--surface);
    line-height: 1.3;
  }
  .roomy {
    gap: 0.6rem;
    padding-block: var(--gutter);
    font-size: var(--text-large);
  }
  .out {
    margin-block: 10px auto;
    padding-block: var(--gutter);
  }
  h2 {
    margin: 0;
    font-size: var(--text-body);
  }
  section :global(p) {
    margin: 0;
  }
</style>
