<!-- @component A moon, or a sun, that rises among stars, behind the text of its box. Decorative. -->
<script lang="ts">
  let { sun = false }: { sun?: boolean } = $props();

  const STARS = Array.from({ length: 26 }, (_, star) => ({
    x: (star * 157) % 400,
    y: 6 + ((star * 37) % 84),
    size: 0.7 + (star % 3) * 0.45,
  }));
</script>

<svg viewBox="0 0 400 100" aria-hidden="true">
  {#each STARS as { x, y, size }, index (index)}
    <circle class="star" cx={x} cy={y} r={size} style:animation-delay="{index * 70}ms" />
  {/each}
  <g class={{ sun }}>
    <circle cx="200" cy="54" r="44" opacity="0.08" />
    <circle cx="200" cy="54" r="37" opacity="0.12" />
    <circle cx="200" cy="54" r="30" />
    <circle class="crater" cx="190" cy="45" r="6" />
    <circle class="crater" cx="211" cy="61" r="8" />
    <circle class="crater" cx="191" cy="68" r="3.5" />
  </g>
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: var(--sky);
    fill: #fbefc8;
  }
  g {
    animation: rise 1.6s cubic-bezier(0.2, 0.7, 0.2, 1);
  }
  .crater {
    fill: #e8d7a3;
  }
  .sun {
    fill: #ffb648;
  }
  .sun .crater {
    display: none;
  }
  .star {
    animation: light 1.2s backwards;
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 70px;
    }
  }
  @keyframes light {
    from {
      opacity: 0;
    }
  }
</style>
