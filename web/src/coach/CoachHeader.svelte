<!-- @component The top of the coach's panel: the plan's title, and the buttons. -->
<script lang="ts">
  import type { Card } from "$lib/cards";
  import Button from "$lib/ui/Button.svelte";
  import type { AdviceOut, PlanOut } from "$lib/wire";
  import { t } from "$lib/words";
  import { verdictOn } from "./consultation.svelte";
  import PlanTitle from "./PlanTitle.svelte";
  import { preferences } from "./preferences.svelte";

  interface Props {
    plan: PlanOut | null;
    advice: AdviceOut | null;
    /** The three cards picked to pass, or none. */
    pass: readonly Card[];
    always: boolean;
    on: boolean;
    roomy: boolean;
    canHint: boolean;
    /** While a lesson is on show, the label of the button that puts it away. */
    dismissal?: string;
    onhint: () => void;
    ondismiss: () => void;
    ondetails: () => void;
  }
  let {
    plan,
    advice,
    pass,
    always,
    on,
    roomy,
    canHint,
    dismissal,
    onhint,
    ondismiss,
    ondetails,
  }: Props = $props();

  let root: HTMLElement;

  export function focusHint() {
    root.querySelector<HTMLElement>(".hint")?.focus({ preventScroll: true });
  }
</script>

<header class={{ roomy }} bind:this={root}>
  <div class="title">
    {#if plan}<PlanTitle {plan} />{:else}<p class="muted">{t("coach-your-coach")}</p>{/if}
  </div>
  <div class="actions">
    {#if advice && pass.length && !verdictOn(advice, pass)}
      <Button onclick={onhint}>{t("coach-why-not-mine")}</Button>
    {:else if advice && !advice.forced}
      <Button onclick={ondetails}>{t("coach-why-not")}</Button>
    {:else if dismissal}
      <Button onclick={ondismiss}>{dismissal}</Button>
    {:else}
      <Button icon="info" aria-label={t("coach-more-from-coach")} onclick={ondetails} />
    {/if}
    {#if !on}
      <Button onclick={() => (preferences.mode = "hints")}>{t("coach-turn-on")}</Button>
    {:else if !always}
      <Button
        class="hint"
        icon="bulb"
        aria-label={t("coach-hint")}
        aria-disabled={!canHint}
        onclick={onhint}
        children={advice && !roomy ? undefined : hintLabel}
      />
    {/if}
  </div>
</header>

{#snippet hintLabel()}{t("coach-hint")}{/snippet}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 6px;
  }
  .title {
    flex: 1 1 7.5rem;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .actions :global(.button:not(.bare)) {
    gap: 0.2em;
    padding-inline: 0.5em;
  }
  .roomy .title {
    flex-basis: 100%;
    font-size: var(--text-large);
  }
  .roomy .actions {
    flex: 1;
    flex-direction: row-reverse;
  }
  .roomy .actions :global(.button:not(.bare)) {
    flex: 1 1 auto;
  }
  p {
    margin: 0;
  }
</style>
