<!-- @component The decision that cost most, and the habit that prevents it. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import { t } from "$lib/words";
  import Prose from "../coach/Prose.svelte";

  let { text, onshow }: { text: string; onshow: () => void } = $props();
</script>

<section class="panel" aria-label={t("study-lesson")}>
  <header>
    <h2>{t("study-the-lesson")}</h2>
    <Button size="small" onclick={onshow}>{t("ui-show-me")}</Button>
  </header>
  <p><Prose {text} /></p>
</section>

<style>
  section {
    padding-block: 0.6rem 0.75rem;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.3rem;
  }
  h2 {
    margin: 0;
    font-size: var(--text-large);
  }
  p {
    margin: 0.3rem 0 0;
    line-height: 1.35;
  }
</style>
