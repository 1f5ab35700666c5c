<script lang="ts">
  import { api } from "$lib/api";
  import { LEVELS } from "$lib/house";
  import Button from "$lib/ui/Button.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import type { GameLine, GamesOut } from "$lib/wire";
  import { listed, signed } from "$lib/words";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";

  const SHOWN_AT_FIRST = 3;
  const UNITS = [
    ["day", 86_400],
    ["hour", 3_600],
    ["minute", 60],
  ] as const;

  const listing = new Attempt();
  const leaving = new Attempt();
  let games = $state.raw<GameLine[]>([]);
  let all = $state(false);
  let unwanted = $state.raw<GameLine | null>(null);

  void listing.load(async () => ({ games } = await api.get<GamesOut>("/api/games")));

  async function leave({ id }: GameLine) {
    if (!(await leaving.run(() => api.delete(`/api/games/${id}`)))) return;
    games = games.filter((game) => game.id !== id);
    unwanted = null;
  }

  function title({ mode, level, friends }: GameLine): string {
    if (mode === "real") return "Real table";
    if (mode === "practice") return "Replayed hand";
    if (mode === "duplicate") return "First try against par";
    if (mode === "solo") return `${LEVELS.find(({ value }) => value === level)?.label} computers`;
    return friends.length ? `With ${listed(friends)}` : "Table for friends";
  }

  function standing({ deal, totals, seat, over }: GameLine): string {
    if (over) return "Game over";
    if (!deal) return "Not started";
    if (seat === null) return `Watching hand ${deal}`;
    return deal === 1 ? "Hand 1" : `Hand ${deal} · you have ${signed(totals[seat])}`;
  }

  function ago(seconds: number): string {
    const unit = UNITS.find(([, length]) => seconds >= length);
    if (!unit) return "just now";
    return new Intl.RelativeTimeFormat("en").format(-Math.floor(seconds / unit[1]), unit[0]);
  }
</script>

{#if games.length}
  <section aria-labelledby="in-progress">
    <h2 id="in-progress">Games in progress</h2>
    <ul>
      {#each all ? games : games.slice(0, SHOWN_AT_FIRST) as game (game.id)}
        <li>
          <a href={game.mode === "real" ? "/real" : `/t/${game.id}`}>
            <span>
              <b>{title(game)}</b>
              <small class="muted">{standing(game)} · {ago(game.idle_seconds)}</small>
            </span>
            {game.over ? "Open" : "Continue"}
          </a>
          {#if game.mode !== "duplicate"}
            <Button
              variant="quiet"
              icon="close"
              aria-label="Leave: {title(game)}"
              onclick={() => (unwanted = game)}
            />
          {/if}
        </li>
      {/each}
    </ul>
    {#if games.length > SHOWN_AT_FIRST}
      <Button variant="quiet" wide aria-expanded={all} onclick={() => (all = !all)}>
        {all ? "Show fewer" : `Show all ${games.length}`}
      </Button>
    {/if}
  </section>
{/if}
<Problem attempt={listing} />

{#if unwanted}
  <Sheet title="Leave this game?" onclose={() => (unwanted = null)}>
    <p>
      {title(unwanted)}. {unwanted.mode === "real"
        ? "Its score sheet is cleared"
        : "You give up your seat"}; the hands you finished stay in your progress.
    </p>
    <Problem attempt={leaving} />
    {#snippet footer()}
      <Button onclick={() => (unwanted = null)}>Keep it</Button>
      <Button variant="danger" onclick={() => unwanted && leave(unwanted)}>Leave game</Button>
    {/snippet}
  </Sheet>
{/if}

<style>
  h2 {
    margin-top: 0.5rem;
    font-size: var(--text-large);
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    border-radius: var(--radius);
    background: var(--surface);
  }
  a {
    display: flex;
    flex: 1;
    align-items: center;
    flex-wrap: wrap;
    gap: 0 8px;
    min-width: 0;
    padding: 10px 3px 10px 14px;
    border-radius: inherit;
    font-size: var(--text-small);
    font-weight: 600;
    text-decoration: none;
  }
  a:last-child {
    padding-right: 14px;
  }
  span {
    flex: 1 1 8rem;
    min-width: 0;
  }
  b,
  small {
    display: block;
  }
  b {
    color: var(--text);
    font-size: var(--text-body);
    font-weight: 600;
  }
  small {
    font-weight: 400;
  }
</style>
