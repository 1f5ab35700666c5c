<!-- @component Stands in for the commentary while the table shows a hand that was never played. -->
<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import { t } from "$lib/words";
  import Prose from "../coach/Prose.svelte";

  let { text, onleave }: { text: string; onleave: () => void } = $props();
</script>

<section class="panel" aria-label={t("study-what-if-2")}>
  <Button variant="primary" icon="undo" onclick={onleave}>{t("study-back-real-hand")}</Button>
  <p><Prose {text} /></p>
  <p class="muted">
    {t("study-coach-plays-any")}
  </p>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    border: 2px dashed var(--coach-text);
  }
  p {
    margin: 0;
  }
</style>
