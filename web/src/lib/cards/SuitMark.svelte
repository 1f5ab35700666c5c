<!-- @component A suit's sign, the size and colour of the text around it. Decorative. -->
<script lang="ts">
  import type { Suit } from "../cards";
  import { SUIT_PATHS } from "./suits";

  let { suit }: { suit: Suit } = $props();
</script>

<svg viewBox="0 0 100 100" aria-hidden="true"><path d={SUIT_PATHS[suit]} /></svg>

<style>
  svg {
    flex: none;
    width: 0.85em;
    height: 0.85em;
    vertical-align: -0.07em;
    fill: currentColor;
  }
</style>
