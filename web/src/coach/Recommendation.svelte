<!-- @component The advice for this decision, or the verdict on the three cards that are picked. -->
<script lang="ts">
  import type { Card } from "$lib/cards";
  import type { AdviceOut } from "$lib/wire";
  import { verdictOn } from "./consultation.svelte";
  import Prose from "./Prose.svelte";

  let { advice, pass }: { advice: AdviceOut; pass: readonly Card[] } = $props();

  const own = $derived(pass.length ? verdictOn(advice, pass) : undefined);
</script>

<p>
  <strong><Prose text={advice.headline} /></strong>
  {#if own && own !== advice.options[0]}
    <em class={own.grade}>
      {own.grade === "fine" ? "Your pass is fine too." : "Why not your pass?"}
    </em>
    <Prose text={own.reason} />
  {:else}
    <Prose text={advice.options[0].reason} />
    {#if advice.aside}<span class="muted"><Prose text={advice.aside} /></span>{/if}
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
  .fine {
    color: var(--good);
  }
</style>
