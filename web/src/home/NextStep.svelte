<script lang="ts">
  import Icon from "$lib/ui/Icon.svelte";
  import type { NextStep } from "$lib/wire";
  import { t } from "$lib/words";

  let { step }: { step: NextStep } = $props();
</script>

<section aria-labelledby="next-step">
  <h2 id="next-step">{t("home-your-next-step")}</h2>
  <a href={step.path}>
    <span><b>{step.title}</b> <small class="muted">{step.reason}</small></span>
    <Icon name="forward" />
  </a>
</section>

<style>
  h2 {
    margin-top: 0.5rem;
    font-size: var(--text-large);
  }
  a {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 10px 11px 10px 14px;
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--text);
    text-decoration: none;
  }
  span {
    flex: 1;
    min-width: 0;
  }
  b {
    display: block;
    font-weight: 600;
  }
</style>
