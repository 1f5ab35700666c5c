<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
  import { t } from "$lib/words";
</script>

<Page title={t("home-no-such-page")}>
  <p>{t("home-there-nothing-address")}</p>
  <Button variant="primary" href="/">{t("ui-go-home-page")}</Button>
</Page>
