<!-- @component The room's settings: a summary for everyone, which opens into a form for the host. -->
<script lang="ts">
  import { houseRulesInWords, LEVELS } from "$lib/house";
  import Choice from "$lib/ui/Choice.svelte";
  import HouseRulesForm from "$lib/ui/HouseRulesForm.svelte";
  import Toggle from "$lib/ui/Toggle.svelte";
  import type { Settings } from "$lib/wire";
  import { Attempt } from "./attempt.svelte";
  import Problem from "./Problem.svelte";
  import type { RoomProps } from "./props";

  const TIMERS = [
    { value: null, label: "Off" },
    ...[15, 30, 60].map((value) => ({
      value,
      label: `${value} s`,
      hint: "When time runs out, a computer makes that one move.",
    })),
  ];

  let { room, send }: RoomProps = $props();

  const saving = new Attempt();
  // Changes show at once, and a second one builds on the first before the server has answered.
  let pending = $state.raw<Settings>();
  const options = $derived(pending ?? room.options);
  const friends = $derived(room.mode === "friends");

  const summary = $derived.by(() => {
    const { rules, level, coaches, turn_seconds } = options;
    const table = [
      `${LEVELS.find(({ value }) => value === level)?.label} computers`,
      `play to ${rules.target}`,
      friends && (coaches ? "coaches allowed" : "no coaches"),
      friends && (turn_seconds ? `${turn_seconds} seconds a turn` : "no timer"),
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
    <summary><b>Table settings</b> <small class="muted">{summary}</small></summary>
    <div class="stack">
      <Choice
        label="Computers"
        options={LEVELS}
        value={options.level}
        onchange={(level) => change({ level })}
      />
      {#if friends}
        <Choice
          label="Turn timer"
          options={TIMERS}
          value={options.turn_seconds}
          onchange={(turn_seconds) => change({ turn_seconds })}
        />
        <Toggle
          label="Allow coaches"
          hint="Each player's coach is private, and sees only their cards."
          checked={options.coaches}
          onchange={(coaches) => change({ coaches })}
        />
      {/if}
      {#if room.game}<p class="muted">New house rules apply from the next game.</p>{/if}
      <HouseRulesForm rules={options.rules} onchange={(rules) => change({ rules })} />
      <Problem attempt={saving} />
    </div>
  </details>
{:else}
  <div><b>Table settings</b> <small class="muted">{summary}</small></div>
{/if}

<style>
  small {
    display: block;
  }
  .stack {
    margin-top: 1rem;
  }
</style>
