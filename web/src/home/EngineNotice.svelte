<!-- @component Says so if the computer players could not start. -->
<script lang="ts">
  import { api } from "$lib/api";
  import type { StatusOut } from "$lib/wire";
  import { onMount } from "svelte";
  import { t } from "$lib/words";

  let engine = $state<StatusOut["engine"]>("ready");

  onMount(() => {
    let timer: number | undefined;
    let mounted = true;
    async function poll() {
      const status = await api.get<StatusOut>("/api/status").catch(() => null);
      engine = status?.engine ?? engine;
      if (mounted && engine === "warming") timer = setTimeout(poll, 1000);
    }
    void poll();
    return () => {
      mounted = false;
      clearTimeout(timer);
    };
  });
</script>

<div role="status">
  {#if engine === "failed"}
    <p class="error">{t("home-computer-players-could")}</p>
  {/if}
</div>

<style>
  p {
    margin: 0 0.5rem 0.6rem;
    padding: 0.5rem 0.75rem;
    border-radius: 10px;
    background: var(--surface);
    font-size: var(--text-small);
    text-align: center;
  }
</style>
