<!-- @component A line through evenly spaced values, over a scale that always includes zero. -->
<script lang="ts" module>
  export interface Point {
    /** On the line. */
    value: number;
    /** Where to draw a faint dot, when the line is an average of such values. */
    sample?: number;
    /** Marks the point, in the colour for that grade. */
    flag?: { sign: string; serious: boolean };
    /** Shown under the axis. */
    tick?: string;
  }
</script>

<script lang="ts">
  import { signed } from "$lib/words";

  interface Props {
    points: readonly Point[];
    /** What the chart says, for those who cannot see it. */
    label: string;
    current?: number;
    onpick?: (index: number) => void;
  }
  let { points, label, current, onpick }: Props = $props();

  const HEIGHT = 160;
  const EDGE = { top: 14, right: 12, bottom: 24, left: 38 };
  let width = $state(320);

  const levels = $derived.by(() => {
    const values = points.flatMap((point) => [point.value, point.sample ?? 0]);
    const [low, high] = [Math.min(0, ...values), Math.max(2, ...values)];
    const step = [1, 2, 5, 10, 20].find((each) => (high - low) / each <= 4) ?? 50;
    const bottom = Math.floor(low / step);
    return Array.from(
      { length: Math.ceil(high / step) - bottom + 1 },
      (_, index) => (bottom + index) * step,
    );
  });
  const spacing = $derived((width - EDGE.left - EDGE.right) / Math.max(points.length - 1, 1));
  const x = (index: number) => EDGE.left + index * spacing;
  const y = (value: number) => {
    const share = (value - levels[0]) / (levels[levels.length - 1] - levels[0]);
    return HEIGHT - EDGE.bottom - share * (HEIGHT - EDGE.top - EDGE.bottom);
  };
  const line = $derived(points.map((point, index) => `${x(index)},${y(point.value)}`).join(" "));

  function anchor({ tick = "" }: Point, index: number) {
    if (tick.length < 5) return "middle";
    return index ? "end" : "start";
  }

  function pick(event: PointerEvent & { currentTarget: Element }) {
    const across = event.clientX - event.currentTarget.getBoundingClientRect().left - EDGE.left;
    onpick?.(Math.min(points.length - 1, Math.max(0, Math.round(across / spacing))));
  }
</script>

<div bind:clientWidth={width}>
  <svg height={HEIGHT} role="img" aria-label={label} class={{ onpick }} onpointerup={pick}>
    {#each levels as level (level)}
      <line x1={EDGE.left - 10} x2={width} y1={y(level)} y2={y(level)} class={{ zero: !level }} />
      <text x={EDGE.left - 15} y={y(level) + 4} text-anchor="end">{signed(level)}</text>
    {/each}
    {#if current !== undefined && current >= 0}
      <rect x={x(current) - 9} y="4" width="18" height={HEIGHT - EDGE.bottom} rx="9" />
    {/if}
    <polygon points="{x(0)},{y(0)} {line} {x(points.length - 1)},{y(0)}" />
    {#each points as point, index (index)}
      {#if point.sample !== undefined}
        <circle class="sample" cx={x(index)} cy={y(point.sample)} r={spacing < 6 ? 1.5 : 2.5} />
      {/if}
    {/each}
    <polyline points={line} />
    {#each points as point, index (index)}
      {#if point.flag}
        <g class={["flag", { serious: point.flag.serious }]}>
          <circle cx={x(index)} cy={y(point.value)} r="9.5" />
          <text x={x(index)} y={y(point.value) + 4}>{point.flag.sign}</text>
        </g>
      {:else if point.sample === undefined}
        <circle cx={x(index)} cy={y(point.value)} r="3.5" />
      {/if}
      {#if point.tick}
        <text x={x(index)} y={HEIGHT - 4} text-anchor={anchor(point, index)}>{point.tick}</text>
      {/if}
    {/each}
  </svg>
</div>

<style>
  svg {
    display: block;
    width: 100%;
    font-size: 11px;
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
    fill: var(--gold);
    opacity: 0.4;
  }
  polygon {
    fill: var(--accent);
    opacity: 0.1;
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--accent);
  }
  .sample {
    fill: var(--muted);
    opacity: 0.6;
  }
  .flag circle {
    fill: var(--warn);
  }
  .serious circle {
    fill: var(--danger);
  }
  .flag text {
    fill: var(--surface);
    font-weight: 700;
    text-anchor: middle;
  }
</style>
