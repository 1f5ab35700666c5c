<!-- @component Offers the `level` that the player is ready for, if their next game is below it. -->
<script lang="ts">
  import { LEVELS, type Level } from "$lib/house";
  import Button from "$lib/ui/Button.svelte";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import { nextGame, startGame } from "./new-game.svelte";

  let { level }: { level: Level | null } = $props();

  const starting = new Attempt();
  const heightOf = (one: Level | null) => LEVELS.findIndex(({ value }) => value === one);
  const height = $derived(heightOf(level));

  function accept() {
    nextGame.level = LEVELS[height].value;
    void starting.run(() => startGame(false));
  }
</script>

{#if height > heightOf(nextGame.level)}
  <div>
    <p>You have outgrown {LEVELS[height - 1].value} computers.</p>
    <Button size="small" icon="up" onclick={accept}>Try {level}</Button>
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
