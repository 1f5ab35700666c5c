<!-- @component A day's total against par, as a line to send. -->
<script lang="ts">
  import { copyFrom } from "$lib/clipboard";
  import { addressOf } from "$lib/site";
  import Button from "$lib/ui/Button.svelte";
  import type { DayOut } from "$lib/wire";
  import { t } from "$lib/words";
  import { againstPar, overPar, resultLine } from "./par";

  let { day }: { day: DayOut } = $props();

  let box: HTMLTextAreaElement;
  let copied = $state<boolean>();

  const finished = $derived(day.deals.every(({ result }) => result));
  /** Nobody else can open an address on this computer. */
  const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const link = $derived(local ? "" : `\n${addressOf(`/today/${day.day}`)}`);
</script>

<section class="panel stack" aria-label={t("daily-your-result")}>
  <h2>
    {finished
      ? againstPar(overPar(day))
      : t("daily-so-far", { standing: againstPar(overPar(day)) })}
  </h2>
  <textarea
    bind:this={box}
    readonly
    aria-label={t("daily-result-to-send")}
    rows={link ? 3 : 2}
    value={resultLine(day) + link}></textarea>
  <Button
    variant={finished ? "primary" : "secondary"}
    icon={copied ? "check" : "copy"}
    onclick={async () => (copied = await copyFrom(box))}
  >
    <span aria-live="polite">{copied ? t("ui-copied") : t("daily-copy-result")}</span>
  </Button>
  {#if copied === false}
    <p class="muted" role="status">{t("daily-line-selected-copy")}</p>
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
