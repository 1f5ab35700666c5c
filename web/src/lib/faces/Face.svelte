<!--
@component A player's face, as wide as `--face-width`: the one they picked, a computer's own, or
else their initial. Decorative, since the name always stands beside it.
-->
<script lang="ts">
  import { COMPUTERS } from "./computers";
  import { PEOPLE, type FaceName } from "./people";

  interface Props {
    name?: string;
    face?: FaceName | null;
    computer?: boolean;
  }
  let { name = "", face, computer = false }: Props = $props();

  const marks = $derived(face ? PEOPLE[face]?.marks : computer && COMPUTERS[name]);
  /** Tells faces apart, so that they neither share a colour nor blink together. */
  const seed = $derived([...(face ?? name)].reduce((sum, char) => sum + char.charCodeAt(0), 0));
</script>

<span aria-hidden="true" style:--seed={seed} data-initial={marks ? undefined : [...name][0]}>
  {#if marks}
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- the marks are this folder's constants -->
    <svg viewBox="-50 -50 100 100">{@html marks.join("")}</svg>
  {/if}
</span>

<style>
  span {
    --width: var(--face-width, 40px);
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--width);
    height: var(--width);
    overflow: hidden;
    border-radius: 50%;
    vertical-align: middle;
  }
  [data-initial] {
    background: hsl(calc(var(--seed) * 47) 45% 80%);
  }
  [data-initial]::before {
    content: attr(data-initial);
    color: #2c2230;
    font: 600 calc(var(--width) * 0.55) / 1 var(--font-display);
  }
  svg {
    width: 100%;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  svg :global(.eyes) {
    transform-box: fill-box;
    transform-origin: center;
    animation: blink 0.25s calc(var(--seed) * 2ms);
  }
  @keyframes blink {
    50% {
      scale: 1 0.1;
    }
  }
</style>
