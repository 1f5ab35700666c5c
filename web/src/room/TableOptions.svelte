<!-- @component The room's settings: a summary for everyone, which opens into a form for the host. -->
<script lang="ts">
  import { computersOf, houseRulesInWords, levelOptions } from "$lib/house";
  import Choice from "$lib/ui/Choice.svelte";
  import HouseRulesForm from "$lib/ui/HouseRulesForm.svelte";
  import Toggle from "$lib/ui/Toggle.svelte";
  import type { Settings } from "$lib/wire";
  import { t } from "$lib/words";
  import { Attempt } from "./attempt.svelte";
  import Problem from "./Problem.svelte";
  import type { RoomProps } from "./props";

  const TIMERS = $derived([
    { value: null, label: t("room-off") },
    ...[15, 30, 60].map((value) => ({
      value,
      label: t("room-seconds", { seconds: value }),
      hint: t("room-when-time-runs"),
    })),
  ]);

  let { room, send }: RoomProps = $props();

  const saving = new Attempt();
  // Changes show at once, and a second one builds on the first before the server has answered.
  let pending = $state.raw<Settings>();
  const options = $derived(pending ?? room.options);
  const friends = $derived(room.mode === "friends");

  const summary = $derived.by(() => {
    const { rules, level, coaches, turn_seconds } = options;
    const table = [
      computersOf(level),
      t("room-play-to", { target: rules.target }),
      friends && (coaches ? t("room-coaches-allowed") : t("room-no-coaches")),
      friends &&
        (turn_seconds ? t("room-seconds-a-turn", { seconds: turn_seconds }) : t("room-no-timer")),
    ]
      .filter(Boolean)
      .join(", ");
    return [`${table}.`, ...houseRulesInWords(rules)].join(" ");
  });

  async function change(part: Partial<Settings>) {
    const changed = (pending = { ...options, ...part });
    await saving.run(() => send({ type: "configure", options: changed }));
    if (pending === changed) pending = undefined;
  }
</script>

{#if room.you.host}
  <details>
    <summary><b>{t("room-table-settings")}</b> <small class="muted">{summary}</small></summary>
    <div class="stack">
      <Choice
        label={t("ui-computers")}
        options={levelOptions()}
        value={options.level}
        onchange={(level) => change({ level })}
      />
      {#if friends}
        <Choice
          label={t("room-turn-timer")}
          options={TIMERS}
          value={options.turn_seconds}
          onchange={(turn_seconds) => change({ turn_seconds })}
        />
        <Toggle
          label={t("room-allow-coaches")}
          hint={t("room-each-players-coach")}
          checked={options.coaches}
          onchange={(coaches) => change({ coaches })}
        />
      {/if}
      {#if room.game}<p class="muted">{t("room-new-house-rules")}</p>{/if}
      <HouseRulesForm rules={options.rules} onchange={(rules) => change({ rules })} />
      <Problem attempt={saving} />
    </div>
  </details>
{:else}
  <div><b>{t("room-table-settings")}</b> <small class="muted">{summary}</small></div>
{/if}

<style>
  small {
    display: block;
  }
  .stack {
    margin-top: 1rem;
  }
</style>
