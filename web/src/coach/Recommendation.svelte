<!-- @component The advice for this decision, or the verdict on the three cards that are picked. -->
<script lang="ts">
  import type { Card } from "$lib/cards";
  import type { AdviceOut } from "$lib/wire";
  import { t } from "$lib/words";
  import { verdictOn } from "./consultation.svelte";
  import Prose from "./Prose.svelte";

  interface Props {
    advice: AdviceOut;
    pass: readonly Card[];
    /** What has just changed the plan, where nothing else on screen says so. */
    changed?: string | null;
    /** Give only the main reason. */
    brief?: boolean;
  }
  let { advice, pass, changed, brief = false }: Props = $props();

  const own = $derived(pass.length ? verdictOn(advice, pass) : undefined);
</script>

<p>
  {#if changed}<em class="changed"><Prose text={changed} /></em>{/if}
  <strong><Prose text={advice.headline} /></strong>
  {#if own && own !== advice.options[0]}
    <em class={own.grade}>
      {own.grade === "fine" ? t("coach-pass-fine-too") : t("coach-why-not-pass")}
    </em>
    <Prose text={own.reason} />
  {:else}
    <Prose text={brief ? advice.gist : advice.options[0].reason} />
  {/if}
  {#if advice.doubt}<span class="muted">{advice.doubt}</span>{/if}
</p>

<style>
  p {
    margin: 0;
  }
  em {
    font-style: normal;
    font-weight: 600;
    color: var(--warn);
  }
  .changed {
    color: var(--coach-text);
  }
  .fine {
    color: var(--good);
  }
</style>
