<!-- @component A line through evenly spaced values, over a scale that always includes zero. -->
<script lang="ts" module>
  export interface Point {
    /** On the line. */
    value: number;
    /** Where to draw a faint dot, when the line is an average of such values. */
    sample?: number;
    /** Marks the point with a triangle. */
    flag?: "slip" | "serious";
    /** Shown under the axis, if there is room. */
    tick?: string;
  }

  /** A thinner line beside the main one. */
  export interface Series {
    values: readonly number[];
    colour: string;
    dashes: string;
  }
</script>

<script lang="ts">
  import { signed } from "$lib/words";

  interface Props {
    points: readonly Point[];
    others?: readonly Series[];
    /** What the chart says, for those who cannot see it. */
    label: string;
    current?: number;
    onpick?: (index: number) => void;
  }
  let { points, others = [], label, current, onpick }: Props = $props();

  /** The chart's height in its own text size, from which every other measure follows. */
  const LINES = 12;
  let width = $state(320);
  let height = $state(168);

  const em = $derived(height / LINES);
  const levels = $derived.by(() => {
    const values = [
      ...points.flatMap((point) => [point.value, point.sample ?? 0]),
      ...others.flatMap((series) => series.values),
    ];
    const [low, high] = [Math.min(0, ...values), Math.max(2, ...values)];
    const step = [1, 2, 5, 10, 20, 25, 50, 100].find((each) => (high - low) / each <= 4.6) ?? 200;
    const bottom = Math.floor(low / step);
    return Array.from(
      { length: Math.ceil(high / step) - bottom + 1 },
      (_, index) => (bottom + index) * step,
    );
  });
  const textWidth = (text: string) => 0.62 * em * text.length;
  const left = $derived(Math.max(...levels.map((level) => textWidth(signed(level)))) + 16);
  const spacing = $derived((width - left - 12) / Math.max(points.length - 1, 1));
  const x = (index: number) => left + index * spacing;
  const y = (value: number) => {
    const share = (value - levels[0]) / (levels[levels.length - 1] - levels[0]);
    return height - 2.2 * em - share * (height - 3.2 * em);
  };
  const path = (values: readonly number[]) =>
    values.map((value, index) => `${x(index)},${y(value)}`).join(" ");
  const line = $derived(path(points.map(({ value }) => value)));

  /** Each tick that fits beside the one before it, kept inside the chart. */
  const ticks = $derived.by(() => {
    let free = 0;
    return points.flatMap(({ tick }, index) => {
      if (!tick) return [];
      const half = textWidth(tick) / 2;
      const middle = Math.min(Math.max(x(index), half), width - half);
      if (middle - half < free) return [];
      free = middle + half + 0.2 * em;
      return [{ tick, middle }];
    });
  });

  function pick(event: PointerEvent & { currentTarget: Element }) {
    const across = event.clientX - event.currentTarget.getBoundingClientRect().left - left;
    onpick?.(Math.min(points.length - 1, Math.max(0, Math.round(across / spacing))));
  }
</script>

<div bind:clientWidth={width} bind:clientHeight={height} style:height="{LINES}em">
  <svg role="img" aria-label={label} class={{ onpick }} onpointerup={pick}>
    {#each levels as level (level)}
      <line x1={left - 10} x2={width} y1={y(level)} y2={y(level)} class={{ zero: !level }} />
      <text x={left - 14} y={y(level) + 0.35 * em} text-anchor="end">{signed(level)}</text>
    {/each}
    {#if current !== undefined && current >= 0}
      <rect x={x(current) - 9} y="4" width="18" height={height - 2 * em} rx="9" />
    {/if}
    {#each others as { values, colour, dashes }, index (index)}
      <polyline
        class="other"
        points={path(values)}
        style:stroke={colour}
        stroke-dasharray={dashes}
      />
    {:else}
      <polygon points="{x(0)},{y(0)} {line} {x(points.length - 1)},{y(0)}" />
    {/each}
    {#each points as point, index (index)}
      {#if point.sample !== undefined}
        <circle class="sample" cx={x(index)} cy={y(point.sample)} r={spacing < 6 ? 1.5 : 2.5} />
      {/if}
    {/each}
    <polyline points={line} />
    {#each points as point, index (index)}
      {#if point.flag}
        <path class={point.flag} d="M{x(index)} {y(point.value) - 10}l9 16h-18z" />
      {:else if point.sample === undefined}
        <circle cx={x(index)} cy={y(point.value)} r="3.5" />
      {/if}
    {/each}
    {#each ticks as { tick, middle } (middle)}
      <text x={middle} y={height - 0.4 * em} text-anchor="middle">{tick}</text>
    {/each}
  </svg>
</div>

<style>
  div {
    font-size: var(--text-small);
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    user-select: none;
  }
  .onpick {
    cursor: pointer;
  }
  line {
    stroke: var(--line);
  }
  .zero {
    stroke: var(--muted);
  }
  text {
    fill: var(--muted);
  }
  rect {
    fill: var(--accent);
    opacity: 0.22;
  }
  polygon {
    fill: var(--accent);
    opacity: 0.1;
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 3;
    stroke-linejoin: round;
  }
  .other {
    stroke-width: 2;
  }
  circle {
    fill: var(--accent);
  }
  .sample {
    fill: var(--muted);
    opacity: 0.6;
  }
  .slip {
    fill: var(--surface);
    stroke: var(--warn);
    stroke-width: 2;
  }
  .serious {
    fill: var(--danger);
  }
</style>
