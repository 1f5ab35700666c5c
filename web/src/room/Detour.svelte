<!-- @component Keeps a player at a friends' table while they look at a review, the rules or settings. -->
<script lang="ts">
  import { route } from "$lib/router.svelte";
  import { detour } from "./detour.svelte";

  const aside = $derived(/^\/(review|settings|how-to-play)\b/.test(route.path));

  $effect(() => {
    if (!aside && route.path !== `/t/${detour.room}`) detour.room = "";
  });
</script>

{#if aside && detour.room}
  {#await import("./Reminder.svelte") then { default: Reminder }}
    <Reminder id={detour.room} />
  {/await}
{/if}
