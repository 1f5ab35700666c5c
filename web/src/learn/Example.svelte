<!-- @component A chapter's worked example, a step at a time. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import type { ChapterOut } from "$lib/wire";
  import { t } from "$lib/words";
  import Prose from "../coach/Prose.svelte";
  import Heading from "./Heading.svelte";
  import Stage from "./Stage.svelte";

  let { chapter, onfinish }: { chapter: ChapterOut; onfinish: () => void } = $props();

  let at = $state(0);
  const { scene, text, choice } = $derived(chapter.example[at]);
  const last = $derived(at === chapter.example.length - 1);
</script>

<Stage
  {scene}
  counting={chapter.theme === "count"}
  said={at}
  lingering={scene.cards.length < chapter.example[0].scene.cards.length && !scene.legal.length}
  hand={{
    enabled: choice,
    suggested: choice,
    to: scene.passing ? scene.pass_to : null,
    oncard: (card) => choice.includes(card) && at++,
  }}
>
  {#snippet bar()}
    <Heading back="/learn" title={chapter.title}>
      {t("learn-example-step-of", { number: at + 1, count: chapter.example.length })}
    </Heading>
  {/snippet}
  {#snippet action()}
    <div>
      <Button
        icon="back"
        aria-label={t("learn-previous-step")}
        aria-disabled={!at}
        onclick={() => at && at--}
      />
      <Button variant="primary" onclick={() => (last ? onfinish() : at++)}>
        {last ? t("learn-now-you-try") : t("learn-next")}
      </Button>
    </div>
  {/snippet}
  <p><Prose {text} /></p>
</Stage>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
</style>
