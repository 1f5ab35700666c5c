<!-- @component Offers the `level` that the player is ready for, if their next game is below it. -->
<script lang="ts">
  import { LEVELS, type Level } from "$lib/house";
  import Button from "$lib/ui/Button.svelte";
  import { t } from "$lib/words";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import { nextGame, startGame } from "./new-game.svelte";

  let { level }: { level: Level | null } = $props();

  const starting = new Attempt();
  const heightOf = (one: Level | null) => (one ? LEVELS.indexOf(one) : -1);
  const height = $derived(heightOf(level));

  function accept() {
    nextGame.level = LEVELS[height];
    void starting.run(() => startGame(false));
  }
</script>

{#if height > heightOf(nextGame.level)}
  <div>
    <p>{t("home-outgrown", { level: LEVELS[height - 1] })}</p>
    <Button size="small" icon="up" onclick={accept}>
      {t("home-try-level", { level: LEVELS[height] })}
    </Button>
  </div>
{/if}
<Problem attempt={starting} />

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 10px;
  }
  p {
    flex: 1 1 9rem;
    margin: 0;
    font-size: var(--text-small);
  }
</style>
