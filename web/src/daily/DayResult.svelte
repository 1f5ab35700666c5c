<!-- @component A day's total against par, as a line to send. -->
<script lang="ts">
  import { copyFrom } from "$lib/clipboard";
  import { addressOf } from "$lib/site";
  import Button from "$lib/ui/Button.svelte";
  import type { DayOut } from "$lib/wire";
  import { againstPar, overPar, resultLine } from "./par";

  let { day }: { day: DayOut } = $props();

  let box: HTMLTextAreaElement;
  let copied = $state<boolean>();

  const finished = $derived(day.deals.every(({ result }) => result));
  /** Nobody else can open an address on this computer. */
  const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const link = $derived(local ? "" : `\n${addressOf(`/today/${day.day}`)}`);
</script>

<section class="panel stack" aria-label="Your result">
  <h2>{againstPar(overPar(day))}{finished ? "" : " so far"}</h2>
  <textarea
    bind:this={box}
    readonly
    aria-label="Result to send"
    rows={link ? 3 : 2}
    value={resultLine(day) + link}></textarea>
  <Button
    variant={finished ? "primary" : "secondary"}
    icon={copied ? "check" : "copy"}
    onclick={async () => (copied = await copyFrom(box))}
  >
    <span aria-live="polite">{copied ? "Copied" : "Copy result"}</span>
  </Button>
  {#if copied === false}
    <p class="muted" role="status">The line is selected. Copy it with your browser's menu.</p>
  {/if}
</section>

<style>
  section {
    gap: 0.6rem;
  }
  textarea {
    width: 100%;
    padding: 0.5rem;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--bg);
    color: inherit;
    font: inherit;
    resize: none;
    field-sizing: content;
  }
</style>
