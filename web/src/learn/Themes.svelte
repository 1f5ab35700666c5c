<!-- @component Choosing which puzzles to solve, and what the rating means. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import type { NextPuzzleOut, RatingOut } from "$lib/wire";
  import { t } from "$lib/words";

  interface Props {
    page: NextPuzzleOut;
    rating: RatingOut;
    current: string;
    open: boolean;
  }
  let { page, rating, current, open = $bindable() }: Props = $props();

  const choices = $derived([
    { theme: "", title: t("learn-all-themes") },
    { theme: "mine", title: t("learn-mistakes-count", { count: page.due }) },
    ...page.themes,
  ]);
</script>

<Sheet bind:open title={t("learn-themes")}>
  <nav aria-label={t("learn-themes")}>
    {#each choices as { theme, title } (theme)}
      <Button
        size="small"
        variant={theme === current ? "primary" : "secondary"}
        aria-current={theme === current}
        href={theme ? `/puzzles/${theme}` : "/puzzles"}
        onclick={() => (open = false)}
      >
        {title}
      </Button>
    {/each}
  </nav>
  <p class="muted">
    {t("learn-solved-rating-picks", { solved: rating.solved, tried: rating.tried })}
    {#if !rating.settled}{t("learn-question-mark-goes")}{/if}
  </p>
</Sheet>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-bottom: 1rem;
  }
</style>
