<!-- @component The ways to get better. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import type { HomeOut } from "$lib/wire";
  import { t } from "$lib/words";

  let { home }: { home?: HomeOut } = $props();

  const played = $derived(home?.played_today);
</script>

<div>
  <Button href="/learn" icon="book">{t("ui-learn")}</Button>
  <Button href="/puzzles" icon="bulb">{t("ui-puzzles")}</Button>
  <Button href="/today" icon={played === 4 ? "check" : "calendar"}>
    <span>
      {t("ui-todays-deals")}
      {#if played}<small class="muted">{t("home-of-4-played", { count: played })}</small>{/if}
    </span>
  </Button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.65rem;
  }
  div > :global(a.button) {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 2px;
    min-height: 4.5rem;
    padding-inline: 0.6rem;
    line-height: 1.15;
  }
  small {
    display: block;
    font-weight: 400;
  }
</style>
