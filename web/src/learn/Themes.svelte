<!-- @component Choosing which puzzles to solve, and what the rating means. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import type { NextPuzzleOut, RatingOut } from "$lib/wire";

  interface Props {
    page: NextPuzzleOut;
    rating: RatingOut;
    current: string;
    open: boolean;
  }
  let { page, rating, current, open = $bindable() }: Props = $props();

  const choices = $derived([
    { theme: "", title: "All themes" },
    { theme: "mine", title: `Your mistakes (${page.due})` },
    ...page.themes,
  ]);
</script>

<Sheet bind:open title="Themes">
  <nav aria-label="Themes">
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
    You have solved {rating.solved} of {rating.tried}. Your rating picks puzzles of which you should
    solve about three in four, and only your first answer counts.
    {#if !rating.settled}The question mark goes once it has settled.{/if}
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
