<!-- @component What offline play is, and on a served site, switching it on and off. -->
<script lang="ts">
  import { STATIC } from "$lib/site";
  import { offlinePlay } from "$lib/transport";
  import Button from "$lib/ui/Button.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import { canKeep, sizeOf } from "./files";
  import Progress from "./Progress.svelte";
  import { askToLast, latest, readiness, retry, stopKeeping } from "./readiness.svelte";
  import { start } from "./start";
  import { deliver, takeRealTable } from "./together";

  let { onclose }: { onclose: () => void } = $props();

  const sizing = new Attempt();
  const working = new Attempt();
  let size = $state("");

  const ready = $derived(readiness.ready && !working.busy);

  if (!readiness.ready && canKeep)
    void sizing.load(async () => (size = `${Math.round(sizeOf((await latest()).files) / 1e6)} MB`));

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

<Sheet title={ready ? "Ready to play offline" : "Play offline"} {onclose}>
  <div class="stack">
    <p>
      Games against the computers, the coach, reviews and Real table
      {ready ? "work" : "can work"} on this device with no connection.
    </p>
    <p class="muted">
      {#if STATIC}
        Your games stay in this browser. To move them, or keep a copy, use “Download my data” in
        <a href="/settings">Settings</a>.
      {:else}
        Hands that you finish join your history when the server is next reached. Playing with
        friends still needs a connection.
      {/if}
    </p>
    {#if ready && !readiness.lasting}
      <p class="muted">
        This browser has not promised to keep your games if it runs short of space. Adding Hearts to
        your home screen usually persuades it.
      </p>
    {/if}
    {#if readiness.progress !== null}
      <Progress />
    {:else if working.busy}
      <p class="muted" role="status">Getting ready…</p>
    {:else if !canKeep}
      <p class="error">Offline play needs an https address, and a window that is not private.</p>
    {:else if readiness.trouble && !working.error}
      <p class="error" role="alert">{readiness.trouble}</p>
    {/if}
    <Problem attempt={working.error ? working : sizing} />
    {#if !STATIC && offlinePlay.on && !working.busy}
      <Button variant="quiet" onclick={remove}>Remove the download</Button>
      <p class="muted">Games in progress on this device then wait until you download it again.</p>
    {/if}
  </div>
  {#snippet footer()}
    {#if ready || !canKeep}
      <Button variant="primary" onclick={onclose}>Done</Button>
    {:else}
      <Button variant="primary" icon="download" disabled={working.busy} onclick={download}>
        Download {size}
      </Button>
    {/if}
  {/snippet}
</Sheet>
