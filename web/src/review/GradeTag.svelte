<!-- @component A decision's grade, in a word and a sign so that colour is not the only signal. -->
<script lang="ts">
  import type { GradedOut } from "$lib/wire";
  import { t } from "$lib/words";

  const GRADES = $derived({
    best: { word: t("study-best"), sign: "★" },
    fine: { word: t("study-fine"), sign: "✓" },
    inaccuracy: { word: t("study-inaccuracy"), sign: "?!" },
    mistake: { word: t("study-mistake"), sign: "?" },
    blunder: { word: t("study-blunder"), sign: "??" },
  });

  let { graded }: { graded: Pick<GradedOut, "grade" | "forced"> } = $props();
</script>

{#if graded.forced}
  <b class="muted">{t("study-no-choice")}</b>
{:else}
  <b class={graded.grade}>
    <span aria-hidden="true">{GRADES[graded.grade].sign}</span>
    {GRADES[graded.grade].word}
  </b>
{/if}

<style>
  b {
    padding: 0.1em 0.6em;
    border: 1px solid;
    border-radius: 1em;
    font-size: var(--text-small);
    white-space: nowrap;
  }
  .muted {
    border-color: var(--line);
    font-weight: 500;
  }
  .best,
  .fine {
    color: var(--good);
  }
  .inaccuracy {
    color: var(--warn);
  }
  .mistake {
    color: var(--danger);
  }
  .blunder {
    border-color: var(--danger);
    background: var(--danger);
    color: var(--surface);
  }
</style>
