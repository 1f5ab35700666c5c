<!-- @component The player's strength on the ladder of the four levels, as a whole and by theme. -->
<script lang="ts">
  import { levelName, LEVELS } from "$lib/house";
  import Rich from "$lib/ui/Rich.svelte";
  import type { SkillOut, Standing } from "$lib/wire";
  import { rich, t } from "$lib/words";
  import MoveUp from "../home/MoveUp.svelte";

  let { skill }: { skill: SkillOut } = $props();

  const TOP = LEVELS.length - 1;
  const nameAt = (height: number) => t("progress-level", { level: LEVELS[Math.round(height)] });
  const along = (height: number) => `${(100 * height) / TOP}%`;

  function inWords({ low, high }: Standing): string {
    const [from, to] = [nameAt(low), nameAt(high)];
    return from === to
      ? t("progress-about-level", { level: from })
      : t("progress-level-range", { from, to });
  }
</script>

{#snippet bar(standing: Standing)}
  <div class="ladder" aria-hidden="true">
    {#each LEVELS as value, height (value)}<i style:left={along(height)}></i>{/each}
    <span style:left={along(standing.low)} style:right={along(TOP - standing.high)}></span>
    <b style:left={along(standing.likely)}></b>
  </div>
{/snippet}

<section class="panel" aria-label={t("progress-your-strength")}>
  <h2>{t("progress-your-strength")}</h2>
  {#if skill.overall}
    <p>
      <Rich text={rich("progress-beside-computers-choices", { range: inWords(skill.overall) })} />
    </p>
    {@render bar(skill.overall)}
    <div class="names muted" aria-hidden="true">
      {#each LEVELS as level (level)}<small>{levelName(level)}</small>{/each}
    </div>
    <small class="muted">
      {t("progress-basis", { choices: skill.choices, hands: skill.hands })}
    </small>
    <MoveUp level={skill.ready_for} />
  {:else}
    <p>
      {t("progress-choices-wanted", { count: skill.wanted })}
    </p>
  {/if}
  {#if skill.aided}
    <small class="muted">
      {t("progress-left-out-aided", { count: skill.aided })}
    </small>
  {/if}
  {#if skill.unrecorded}
    <small class="muted">
      {t("progress-left-out-hands", { count: skill.unrecorded })}
    </small>
  {/if}
  {#if skill.themes.length}
    <details>
      <summary>{t("progress-by-theme-weakest")}</summary>
      {#each skill.themes as standing (standing.theme)}
        <div class="theme">
          <a href="/learn/{standing.theme}">{standing.label}</a>
          <small class="muted">{inWords(standing)}</small>
        </div>
        {@render bar(standing)}
      {/each}
    </details>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    container-type: inline-size;
  }
  h2,
  p {
    margin: 0;
  }
  /* Each rung stands in the middle of a quarter, over its name. */
  .ladder {
    position: relative;
    height: 18px;
    margin-inline: 12.5%;
    background: linear-gradient(var(--line) 0 0) center / 100% 2px no-repeat;
  }
  .ladder > * {
    position: absolute;
    inset-block: 0;
  }
  i {
    width: 2px;
    margin-left: -1px;
    background: var(--muted);
  }
  span {
    margin-inline: -9px;
    border-radius: 9px;
    background: color-mix(in srgb, var(--accent) 35%, transparent);
  }
  b {
    width: 12px;
    margin: 3px -6px;
    border-radius: 50%;
    background: var(--accent);
  }
  .names {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    margin-top: -0.35rem;
    text-align: center;
  }
  @container (width < 17rem) {
    .names {
      grid-auto-columns: auto;
      justify-content: space-between;
    }
    .names small:is(:nth-child(2), :nth-child(3)) {
      display: none;
    }
  }
  summary {
    padding-block: 10px;
    font-weight: 600;
    cursor: pointer;
  }
  .theme {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.75rem;
    padding-block: 10px 4px;
  }
</style>
