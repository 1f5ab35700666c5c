<script lang="ts">
  import { ICONS, type IconName } from "./icons";

  let { name, size = 20 }: { name: IconName; size?: number } = $props();
</script>

<svg viewBox="0 0 24 24" style:--size={size} aria-hidden="true">
  <path d={ICONS[name]} />
</svg>

<style>
  svg {
    flex: none;
    /* It grows with the text, but only by half. */
    width: calc(var(--size) * min(1rem / 16, 1.5px));
    aspect-ratio: 1;
    vertical-align: middle;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
