<script lang="ts">
  import PlayingCard from "$lib/cards/PlayingCard.svelte";
  import { settings } from "$lib/settings.svelte";
  import Choice from "$lib/ui/Choice.svelte";
  import Page from "$lib/ui/Page.svelte";
  import Toggle from "$lib/ui/Toggle.svelte";
  import CoachSettings from "../coach/CoachSettings.svelte";

  import YourData from "../progress/YourData.svelte";
  import MoveDevice from "../room/MoveDevice.svelte";
  import PaceSettings from "./PaceSettings.svelte";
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
      <div class="sample">
        {#each ["7C", "TD", "QS", "AH"] as card (card)}<PlayingCard {card} />{/each}
      </div>
      <Toggle
        label="Reduce motion"
        hint="Cards appear in place. Always on if your device asks for it."
        bind:checked={settings.reduceMotion}
      />
    </section>
    <MoveDevice />
    <YourData />

    <p class="muted credits">
      The court cards are Adrian Kennard's drawings (CC0). The typefaces are Fraunces and Roboto
      Slab. <a href="/licences.txt" target="_blank">Licences</a>
    </p>
  </div>
</Page>

<style>
  .sample {
    --card-width: 3.5rem;
    display: flex;
    justify-content: center;
    gap: 0.5rem;
  }
  .credits {
    font-size: 0.8rem;
  }
</style>
