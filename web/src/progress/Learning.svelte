<!-- @component How far the player is in the course and the puzzles, once they have begun either. -->
<script lang="ts">
  import { api } from "$lib/api";
  import Rich from "$lib/ui/Rich.svelte";
  import type { CourseOut, NextPuzzleOut } from "$lib/wire";
  import { rich, t, whether } from "$lib/words";

  const loading = Promise.all([
    api.get<CourseOut>("/api/learn"),
    api.get<NextPuzzleOut>("/api/puzzles"),
  ]);
</script>

{#await loading then [{ chapters }, { rating }]}
  {const done = $derived(chapters.filter(({ solved, positions }) => solved === positions).length)}
  {#if rating.tried || chapters.some(({ solved }) => solved)}
    <section class="panel">
      <h2>{t("progress-your-learning")}</h2>
      <p><Rich text={rich("progress-course", { done, count: chapters.length })} href="/learn" /></p>
      {#if rating.tried}
        <p>
          <Rich
            text={rich("progress-puzzles", {
              solved: rating.solved,
              tried: rating.tried,
              settled: whether(rating.settled),
              rating: rating.value,
            })}
            href="/puzzles"
          />
        </p>
      {/if}
    </section>
  {/if}
{:catch}
  <p class="muted">{t("progress-chapters-puzzles-could")}</p>
{/await}

<style>
  p:last-child {
    margin-bottom: 0;
  }
</style>
