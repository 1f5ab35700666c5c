<!--
@component A message from `rich`. Its `<a>` leads to `href`, its `<slot/>` holds `children`, and
`<card>QS</card>` is that card's chip.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import CardText from "../cards/CardText.svelte";
  import type { Marked } from "../words";

  interface Props {
    text: Marked;
    href?: string;
    target?: string;
    children?: Snippet;
  }
  let { text, href, target, children }: Props = $props();
</script>

{#snippet run(parts: Marked)}
  {#each parts as part, index (index)}
    {#if typeof part === "string"}
      {part}
    {:else if part.tag === "slot"}
      {@render children?.()}
    {:else if part.tag === "card"}
      <CardText card={part.within.join("")} />
    {:else if part.tag === "a"}
      <a {href} {target} rel={target && "noreferrer"}>{@render run(part.within)}</a>
    {:else}
      <svelte:element this={part.tag}>{@render run(part.within)}</svelte:element>
    {/if}
  {/each}
{/snippet}

{@render run(text)}
