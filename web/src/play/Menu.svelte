<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import type { Snapshot } from "$lib/wire";
  import { t } from "$lib/words";
  import RoomControls from "../room/RoomControls.svelte";
  import PaceSettings from "../settings/PaceSettings.svelte";
  import type { Connection } from "./connection.svelte";

  let { room, send }: { room: Snapshot; send: Connection["send"] } = $props();
</script>

<div class="stack">
  <nav>
    <Button href="/" icon="home">{t("ui-home")}</Button>
    <Button href="/how-to-play" icon="book">{t("ui-how-to-play")}</Button>
    <Button href="/settings" icon="settings">{t("ui-settings")}</Button>
  </nav>
  <PaceSettings />
  <RoomControls {room} {send} />
</div>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
    gap: 8px;
    font-size: var(--text-small);
  }
  nav > :global(a.button) {
    flex-direction: column;
    gap: 0.3rem;
    padding: 0.7rem 0.2rem;
  }
</style>
