<script lang="ts">
  import { api } from "$lib/api";
  import { computersOf } from "$lib/house";
  import { language } from "$lib/language/current.svelte";
  import Button from "$lib/ui/Button.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import type { GameLine, GamesOut } from "$lib/wire";
  import { t } from "$lib/words";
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
    if (mode === "real") return t("ui-real-table");
    if (mode === "practice") return t("ui-replayed-hand");
    if (mode === "duplicate") return t("home-first-try-against");
    if (mode === "solo") return computersOf(level ?? "beginner");
    return friends.length ? t("home-with", { players: friends }) : t("home-table-for-friends");
  }

  function standing({ deal, totals, seat, over }: GameLine): string {
    if (over) return t("ui-game-over");
    if (!deal) return t("home-not-started");
    if (seat === null) return t("home-watching-hand", { number: deal });
    return deal === 1
      ? t("hand-number", { number: deal })
      : t("home-hand-you-have", { number: deal, total: totals[seat] });
  }

  function ago(seconds: number): string {
    const unit = UNITS.find(([, length]) => seconds >= length);
    if (!unit) return t("home-just-now");
    return new Intl.RelativeTimeFormat(language.locale).format(
      -Math.floor(seconds / unit[1]),
      unit[0],
    );
  }
</script>

{#if games.length}
  <section aria-labelledby="in-progress">
    <h2 id="in-progress">{t("home-games-in-progress")}</h2>
    <ul>
      {#each all ? games : games.slice(0, SHOWN_AT_FIRST) as game (game.id)}
        <li>
          <a href={game.mode === "real" ? "/real" : `/t/${game.id}`}>
            <span>
              <b>{title(game)}</b>
              <small class="muted">{standing(game)} · {ago(game.idle_seconds)}</small>
            </span>
            {game.over ? t("home-open") : t("ui-continue")}
          </a>
          {#if game.mode !== "duplicate"}
            <Button
              variant="quiet"
              icon="close"
              aria-label={t("home-leave", { title: title(game) })}
              onclick={() => (unwanted = game)}
            />
          {/if}
        </li>
      {/each}
    </ul>
    {#if games.length > SHOWN_AT_FIRST}
      <Button variant="quiet" wide aria-expanded={all} onclick={() => (all = !all)}>
        {all ? t("home-show-fewer") : t("home-show-all", { count: games.length })}
      </Button>
    {/if}
  </section>
{/if}
<Problem attempt={listing} />

{#if unwanted}
  <Sheet title={t("home-leave-this-game")} onclose={() => (unwanted = null)}>
    <p>
      {title(unwanted)}. {unwanted.mode === "real"
        ? t("home-score-sheet-cleared")
        : t("home-give-up-seat")}
    </p>
    <Problem attempt={leaving} />
    {#snippet footer()}
      <Button onclick={() => (unwanted = null)}>{t("ui-keep-it")}</Button>
      <Button variant="danger" onclick={() => unwanted && leave(unwanted)}>
        {t("home-leave-game")}
      </Button>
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
