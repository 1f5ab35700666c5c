<script lang="ts">
  import { sortCards, SUIT_NAMES, type Suit } from "$lib/cards";
  import PlayingCard from "$lib/cards/PlayingCard.svelte";
  import SuitMark from "$lib/cards/SuitMark.svelte";
  import FacePicker from "$lib/faces/FacePicker.svelte";
  import { settings } from "$lib/settings.svelte";
  import { STATIC } from "$lib/site";
  import Choice from "$lib/ui/Choice.svelte";
  import Page from "$lib/ui/Page.svelte";
  import Toggle from "$lib/ui/Toggle.svelte";
  import CoachSettings from "../coach/CoachSettings.svelte";
  import YourData from "../progress/YourData.svelte";
  import MoveDevice from "../room/MoveDevice.svelte";
  import PaceSettings from "./PaceSettings.svelte";

  const suitsOf = (order: string) => [...order] as Suit[];
  const ORDERS = ["CDSH", "SHCD", "SHDC", "HSDC"].map((value) => ({
    value,
    label: suitsOf(value)
      .map((suit) => SUIT_NAMES[suit])
      .join(", "),
  }));
</script>

<Page title="Settings">
  <div class="stack">
    <section class="panel stack">
      <h2>Play</h2>
      <PaceSettings />
      <Toggle
        label="Tap twice to play"
        hint="The first tap raises a card, so a slip costs nothing."
        bind:checked={settings.confirmPlay}
      />
      <Toggle
        label="Hide running points"
        hint="Count for yourself. Points show when the hand ends."
        bind:checked={settings.hidePoints}
      />
    </section>
    <section class="panel stack">
      <h2>Coach</h2>
      <CoachSettings />
    </section>
    <section class="panel stack">
      <h2>Look</h2>
      <Choice
        label="Theme"
        bind:value={settings.theme}
        options={[
          { value: "system", label: "Automatic" },
          { value: "light", label: "Light" },
          { value: "dark", label: "Dark" },
        ] as const}
      />
      <Toggle
        label="Four-colour deck"
        hint="Green clubs and blue diamonds."
        bind:checked={settings.fourColour}
      />
      <Choice label="Order of suits" options={ORDERS} bind:value={settings.suitOrder}>
        {#snippet picture(order)}
          <span class="suits">
            {#each suitsOf(order) as suit (suit)}
              <span style:color="var(--ink-{suit})"><SuitMark {suit} /></span>
            {/each}
          </span>
        {/snippet}
      </Choice>
      <div class="sample">
        {#each sortCards(["7C", "TD", "QS", "AH"], settings.suitOrder) as card (card)}<PlayingCard
            {card}
          />{/each}
      </div>
      <Toggle
        label="Reduce motion"
        hint="Cards appear in place. Always on if your device asks for it."
        bind:checked={settings.reduceMotion}
      />
    </section>
    <section class="panel"><FacePicker /></section>
    {#if !STATIC}<MoveDevice />{/if}
    <YourData />

    <p class="muted credits">
      The court cards are Adrian Kennard's drawings (CC0). The typefaces are Fraunces and Roboto
      Slab. <a href="/licences.txt" target="_blank">Licences</a>
    </p>
  </div>
</Page>

<style>
  .sample {
    --card-width: 58px;
    display: flex;
    justify-content: center;
    gap: 8px;
  }
  .suits {
    display: flex;
    padding: 0.35em 0.2em;
    border-radius: 6px;
    background: var(--paper);
    font-size: var(--text-body);
  }
  .suits span {
    display: flex;
  }
  .credits {
    font-size: var(--text-small);
  }
</style>
