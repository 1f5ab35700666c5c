<!-- @component How far the player is in the course and the puzzles, once they have begun either. -->
<script lang="ts">
  import { api } from "$lib/api";
  import type { CourseOut, NextPuzzleOut } from "$lib/wire";
  import { counted } from "$lib/words";

  const loading = Promise.all([
    api.get<CourseOut>("/api/learn"),
    api.get<NextPuzzleOut>("/api/puzzles"),
  ]);
</script>

{#await loading then [{ chapters }, { rating }]}
  {const done = $derived(chapters.filter(({ solved, positions }) => solved === positions).length)}
  {#if rating.tried || chapters.some(({ solved }) => solved)}
    <section class="panel">
      <h2>Your learning</h2>
      <p><a href="/learn">The course</a>: {done} of {counted(chapters.length, "chapter")} done.</p>
      {#if rating.tried}
        <p>
          <a href="/puzzles">Puzzles</a>: {rating.solved} of {rating.tried} solved. Your rating is
          {rating.settled ? "" : "about"}
          {rating.value}.
        </p>
      {/if}
    </section>
  {/if}
{:catch}
  <p class="muted">Your chapters and puzzles could not be loaded.</p>
{/await}

<style>
  p:last-child {
    margin-bottom: 0;
  }
</style>
