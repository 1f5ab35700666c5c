<!-- @component Moves through a review by card or by trick, with buttons or the arrow keys. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import type { IconName } from "$lib/ui/icons";
  import { t } from "$lib/words";
  import { momentName, TRICK } from "./moments";

  interface Props {
    moment: number;
    first: number;
    last: number;
    onmove: (moment: number) => void;
  }
  let { moment, first, last, onmove }: Props = $props();

  const within = (target: number) => Math.min(last, Math.max(first, target));
  const previousTrick = $derived(Math.ceil(moment / TRICK) * TRICK - TRICK);
  const nextTrick = $derived(Math.floor(moment / TRICK) * TRICK + TRICK);

  function onkeydown(event: KeyboardEvent) {
    const busy = (event.target as Element).closest("dialog, input, select");
    if (busy || event.defaultPrevented || event.altKey || event.metaKey || event.ctrlKey) return;
    const target = {
      ArrowLeft: event.shiftKey ? previousTrick : moment - 1,
      ArrowRight: event.shiftKey ? nextTrick : moment + 1,
    }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    onmove(within(target));
  }
</script>

<svelte:window {onkeydown} />

{#snippet move(label: string, icon: IconName, target: number)}
  <Button
    {icon}
    aria-label={label}
    title={label}
    aria-disabled={within(target) === moment}
    onclick={() => onmove(within(target))}
  />
{/snippet}

<div role="group" aria-label={t("study-step-through-hand")}>
  {@render move(t("study-previous-trick"), "rewind", previousTrick)}
  {@render move(t("study-previous-card"), "back", moment - 1)}
  <b aria-live="polite">{momentName(moment)}</b>
  {@render move(t("study-next-card"), "forward", moment + 1)}
  {@render move(t("study-next-trick"), "skip", nextTrick)}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 44px 52px minmax(0, 1fr) 52px 44px;
    align-items: center;
    gap: 5px;
    width: min(100%, 28rem);
    margin: auto;
  }
  b {
    font-size: clamp(var(--text-small), 5vw, var(--text-body));
    line-height: 1.15;
    text-align: center;
  }
</style>
