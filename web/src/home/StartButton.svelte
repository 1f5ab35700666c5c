<!-- @component Starts a game, alone or with `friends`, and says why if it cannot. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import { t } from "$lib/words";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import { startGame } from "./new-game.svelte";

  let { friends = false }: { friends?: boolean } = $props();

  const starting = new Attempt();
</script>

<Button
  variant={friends ? "secondary" : "primary"}
  size="large"
  wide
  icon={friends ? "people" : undefined}
  aria-disabled={starting.busy}
  onclick={() => starting.busy || starting.run(() => startGame(friends))}
>
  {friends ? t("ui-play-with-friends") : t("home-start-a-game")}
</Button>
<Problem attempt={starting} />
