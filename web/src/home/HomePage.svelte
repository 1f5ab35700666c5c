<script lang="ts">
  import { api } from "$lib/api";
  import PlayingCard from "$lib/cards/PlayingCard.svelte";
  import { computersOf, levelOptions, RULE_SETS, sameRules } from "$lib/house";
  import { STATIC } from "$lib/site";
  import { inLocalStorage } from "$lib/local-storage.svelte";
  import Button from "$lib/ui/Button.svelte";
  import Choice from "$lib/ui/Choice.svelte";
  import HouseRulesForm from "$lib/ui/HouseRulesForm.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import type { HomeOut } from "$lib/wire";
  import { t } from "$lib/words";
  import Cast from "./Cast.svelte";
  import OfflineNotice from "../offline/OfflineNotice.svelte";
  import EngineNotice from "./EngineNotice.svelte";
  import GamesInProgress from "./GamesInProgress.svelte";
  import MoveUp from "./MoveUp.svelte";
  import { nextGame } from "./new-game.svelte";
  import NextStep from "./NextStep.svelte";
  import StartButton from "./StartButton.svelte";
  import Ways from "./Ways.svelte";

  const FAN = ["2C", "TD", "AH", "KH", "QS"];

  const visits = inLocalStorage("home", { returning: false });
  // As it was on the last visit, so that no button moves when the answer comes.
  const { returning } = visits;
  let choosing = $state(false);
  let home = $state.raw<HomeOut>();

  // The list of games says so if the server cannot be reached.
  api.get<HomeOut>("/api/home").then(
    (answer) => {
      home = answer;
      visits.returning = answer.next_step !== null;
    },
    () => {},
  );

  const named = $derived(RULE_SETS.find(({ rules }) => sameRules(rules, nextGame.rules)));
</script>

<svelte:head><title>{t("game-name")}</title></svelte:head>

<main class={["felt", { returning }]}>
  <header>
    <div class="fan" aria-hidden="true">
      {#each FAN as card, index (card)}
        <div style:--angle="{(index - 2) * 16}deg"><PlayingCard {card} classic /></div>
      {/each}
    </div>
    <h1 style:--letters={t("game-name").length}>{t("game-name")}</h1>
    <p class="muted">{t("home-dodge-hearts-queen")}<br />{t("home-coach-teaches-as")}</p>
  </header>

  <div class="actions">
    <div>
      <EngineNotice />
      <StartButton />
      <Button variant="quiet" wide class="options" onclick={() => (choosing = true)}>
        <Cast level={nextGame.level} />
        <span class="choice">
          <b>{computersOf(nextGame.level)}</b>
          {t("home-rules", { set: named?.name ?? "house" })}
        </span>
        <Icon name="edit" />
      </Button>
    </div>
    {#if STATIC}
      <p class="muted alone">{t("home-playing-friends-online")}</p>
    {:else}
      <StartButton friends />
    {/if}
    <Ways {home} />
    <div class="pair">
      <Button href="/real" icon="cards">{t("ui-real-table")}</Button>
      <Button href="/how-to-play" icon="info">{t("ui-how-to-play")}</Button>
    </div>
    <GamesInProgress />
    {#if home?.next_step}<NextStep step={home.next_step} />{/if}
    <MoveUp level={home?.ready_for ?? null} />
    <nav aria-label={t("home-more")}>
      {#if !STATIC}<a href="/join">{t("home-join-by-code")}</a>{/if}
      <a href="/progress">{t("ui-your-progress")}</a>
      <a href="/settings">{t("ui-settings")}</a>
    </nav>
    <OfflineNotice />
  </div>
</main>

<Sheet bind:open={choosing} title={t("home-level-house-rules")}>
  <div class="stack">
    <Cast level={nextGame.level} named />
    <Choice label={t("ui-computers")} options={levelOptions()} bind:value={nextGame.level} />
    <HouseRulesForm bind:rules={nextGame.rules} />
  </div>
  {#snippet footer()}
    <Button variant="primary" onclick={() => (choosing = false)}>{t("ui-done")}</Button>
  {/snippet}
</Sheet>

<style>
  main {
    --card-width: clamp(64px, 11.5dvh, 96px);
    display: grid;
    grid-template-columns: minmax(0, 24rem);
    align-content: start;
    justify-content: center;
    gap: 0.75rem 5rem;
    min-height: 100dvh;
    padding: max(1.5rem, 40dvh - 17.5rem, env(safe-area-inset-top)) min(1.25rem, 5vw) 1rem;
  }
  header {
    text-align: center;
  }
  .fan {
    display: grid;
    justify-content: center;
    height: calc(var(--card-width) * 1.75);
  }
  .fan div {
    grid-area: 1 / 1;
    height: fit-content;
    rotate: var(--angle);
    transform-origin: 50% 150%;
    animation: spread 0.7s cubic-bezier(0.2, 0.8, 0.2, 1);
  }
  h1 {
    margin: 0 0 0.2rem;
    /* A longer name is set smaller, to stay on one line. */
    --fitting: calc(min(24rem, 100vw - 2rem) / var(--letters) / 0.62);
    font-size: max(1.75rem, min(var(--card-width) * 0.62, var(--fitting)));
    letter-spacing: -0.01em;
  }
  .actions {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.65rem;
  }
  .actions :global(.button.options) {
    flex-wrap: wrap;
    margin-top: 6px;
    padding-inline: 8px;
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 500;
  }
  b {
    display: block;
    color: var(--text);
    font-weight: 600;
  }
  .choice {
    flex: 1 1 8rem;
    max-width: max-content;
    margin-left: 4px;
    text-align: start;
  }
  .alone {
    margin: 0;
    font-size: var(--text-small);
    text-align: center;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9rem), 1fr));
    gap: 0.65rem;
  }
  .pair > :global(a.button) {
    min-height: 52px;
    padding-inline: 0.4rem;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
  }
  nav a {
    padding: 12px 6px;
    color: var(--muted);
    font-size: var(--text-small);
    text-underline-offset: 0.25em;
  }
  /* Whoever has played knows what this is, and needs the room for what is theirs. */
  @media (width < 52rem) {
    .returning {
      --card-width: 60px;
      padding-top: max(1rem, env(safe-area-inset-top));
    }
    .returning h1 {
      font-size: 1.75rem;
    }
    .returning header p {
      display: none;
    }
  }
  @media (min-width: 52rem) {
    main {
      --card-width: clamp(72px, 17dvh, 136px);
      grid-template-columns: minmax(0, 24rem) minmax(0, 23rem);
      padding-top: max(1.5rem, 50dvh - 15rem);
    }
    .returning {
      padding-top: max(1.5rem, 50dvh - 22rem);
    }
    .returning header {
      padding-top: min(7rem, 14dvh);
    }
  }
  @keyframes spread {
    from {
      rotate: 0deg;
    }
  }
</style>
