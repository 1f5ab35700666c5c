<script lang="ts">
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
</script>

<Page title="No such page">
  <p>There is nothing at this address. If someone sent you a link, check that it is complete.</p>
  <Button variant="primary" href="/">Go to the home page</Button>
</Page>
