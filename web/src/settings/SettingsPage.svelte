<script lang="ts">
  import { sortCards, suitName, type Suit } from "$lib/cards";
  import PlayingCard from "$lib/cards/PlayingCard.svelte";
  import SuitMark from "$lib/cards/SuitMark.svelte";
  import FacePicker from "$lib/faces/FacePicker.svelte";
  import { settings } from "$lib/settings.svelte";
  import { STATIC } from "$lib/site";
  import Choice from "$lib/ui/Choice.svelte";
  import Page from "$lib/ui/Page.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import Toggle from "$lib/ui/Toggle.svelte";
  import { rich, t } from "$lib/words";
  import CoachSettings from "../coach/CoachSettings.svelte";
  import YourData from "../progress/YourData.svelte";
  import MoveDevice from "../room/MoveDevice.svelte";
  import PaceSettings from "./PaceSettings.svelte";

  const suitsOf = (order: string) => [...order] as Suit[];
  const orders = $derived(
    ["CDSH", "SHCD", "SHDC", "HSDC"].map((value) => ({
      value,
      label: suitsOf(value).map(suitName).join(", "),
    })),
  );
</script>

<Page title={t("ui-settings")}>
  <div class="stack">
    <section class="panel stack">
      <h2>{t("settings-play")}</h2>
      <PaceSettings />
      <Toggle
        label={t("settings-tap-twice-play")}
        hint={t("settings-first-tap-raises")}
        bind:checked={settings.confirmPlay}
      />
      <Toggle
        label={t("settings-hide-running-points")}
        hint={t("settings-count-yourself-points")}
        bind:checked={settings.hidePoints}
      />
    </section>
    <section class="panel stack">
      <h2>{t("ui-coach")}</h2>
      <CoachSettings />
    </section>
    <section class="panel stack">
      <h2>{t("settings-look")}</h2>
      <Choice
        label={t("settings-theme")}
        bind:value={settings.theme}
        options={[
          { value: "system", label: t("settings-theme-automatic") },
          { value: "light", label: t("settings-light") },
          { value: "dark", label: t("settings-dark") },
        ] as const}
      />
      <Toggle
        label={t("settings-four-colour-deck")}
        hint={t("settings-green-clubs-blue")}
        bind:checked={settings.fourColour}
      />
      <Choice label={t("settings-order-of-suits")} options={orders} bind:value={settings.suitOrder}>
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
        label={t("settings-reduce-motion")}
        hint={t("settings-cards-appear-place")}
        bind:checked={settings.reduceMotion}
      />
    </section>
    <section class="panel"><FacePicker /></section>
    {#if !STATIC}<MoveDevice />{/if}
    <YourData />

    <p class="muted credits">
      <Rich text={rich("settings-credits")} href="/licences.txt" target="_blank" />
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
