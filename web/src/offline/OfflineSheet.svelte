<!-- @component What offline play is, and on a served site, switching it on and off. -->
<script lang="ts">
  import { language } from "$lib/language/current.svelte";
  import { STATIC } from "$lib/site";
  import { offlinePlay } from "$lib/transport";
  import Button from "$lib/ui/Button.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import { rich, t, whether } from "$lib/words";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import { canKeep, filesFor, sizeOf } from "./files";
  import Progress from "./Progress.svelte";
  import { askToLast, latest, readiness, retry, stopKeeping } from "./readiness.svelte";
  import { start } from "./start";
  import { deliver, takeRealTable } from "./together";

  let { onclose }: { onclose: () => void } = $props();

  const sizing = new Attempt();
  const working = new Attempt();
  let size = $state(0);

  const ready = $derived(readiness.ready && !working.busy);

  if (!readiness.ready && canKeep)
    void sizing.load(
      async () => (size = Math.round(sizeOf(filesFor(await latest(), language.code)) / 1e6)),
    );

  function download() {
    void askToLast();
    void working.run(async () => {
      await retry();
      if (STATIC || offlinePlay.on) return;
      offlinePlay.on = true;
      start();
      await takeRealTable();
    });
  }

  const remove = () => working.run(() => deliver().then(stopKeeping));
</script>

<Sheet title={ready ? t("offline-ready-play-offline") : t("offline-play-offline")} {onclose}>
  <div class="stack">
    <p>
      {t("offline-what", { ready: whether(ready) })}
    </p>
    <p class="muted">
      {#if STATIC}<Rich text={rich("offline-games-stay-browser")} href="/settings" />{:else}
        {t("offline-hands-finish-join")}
      {/if}
    </p>
    {#if ready && !readiness.lasting}
      <p class="muted">
        {t("offline-browser-not-promised")}
      </p>
    {/if}
    {#if readiness.progress !== null}
      <Progress />
    {:else if working.busy}
      <p class="muted" role="status">{t("offline-getting-ready")}</p>
    {:else if !canKeep}
      <p class="error">{t("offline-offline-play-needs")}</p>
    {:else if readiness.trouble && !working.error}
      <p class="error" role="alert">{readiness.trouble}</p>
    {/if}
    <Problem attempt={working.error ? working : sizing} />
    {#if !STATIC && offlinePlay.on && !working.busy}
      <Button variant="quiet" onclick={remove}>{t("offline-remove-the-download")}</Button>
      <p class="muted">{t("offline-games-progress-device")}</p>
    {/if}
  </div>
  {#snippet footer()}
    {#if ready || !canKeep}
      <Button variant="primary" onclick={onclose}>{t("ui-done")}</Button>
    {:else}
      <Button variant="primary" icon="download" disabled={working.busy} onclick={download}>
        {size ? t("offline-download-size", { size }) : t("ui-download")}
      </Button>
    {/if}
  {/snippet}
</Sheet>
