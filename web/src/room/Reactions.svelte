<!-- @component A button that offers the set phrases. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import type { ReactionName } from "$lib/wire";
  import { t } from "$lib/words";
  import { Attempt } from "./attempt.svelte";
  import Problem from "./Problem.svelte";
  import type { RoomProps } from "./props";

  const REACTIONS: ReactionName[] = ["nice", "ouch", "oops", "wow", "thanks", "good_game"];

  let { room, send }: RoomProps = $props();

  const reacting = new Attempt();
  let open = $state(false);

  async function react(reaction: ReactionName) {
    if (await reacting.run(() => send({ type: "react", reaction }))) open = false;
  }
</script>

{#if room.mode === "friends"}
  <Button variant="quiet" icon="smile" aria-label={t("room-react")} onclick={() => (open = true)} />
  <Sheet title={t("room-say-something")} bind:open>
    <div>
      {#each REACTIONS as reaction (reaction)}
        <Button onclick={() => react(reaction)}>{t("reaction", { reaction })}</Button>
      {/each}
    </div>
    <Problem attempt={reacting} />
  </Sheet>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9rem), 1fr));
    gap: 0.5rem;
    margin-bottom: 0.5rem;
  }
</style>
