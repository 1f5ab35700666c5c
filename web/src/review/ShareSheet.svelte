<!-- @component Sharing a hand by link, and downloading it or its game. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { api } from "$lib/api";
  import { STATIC } from "$lib/site";
  import Button from "$lib/ui/Button.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import type { LinkOut, ReviewOut } from "$lib/wire";
  import { rich, t } from "$lib/words";
  import Challenge from "../daily/Challenge.svelte";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import ShareLink from "../room/ShareLink.svelte";

  interface Props {
    review: ReviewOut;
    /** The hand's id, if it is the player's own. */
    id?: string;
    open: boolean;
  }
  let { review, id, open = $bindable() }: Props = $props();

  const sharing = new Attempt();
  const path = $derived(`/api/hands/${id}/share`);
  const file = $derived(encodeURIComponent(`${JSON.stringify(review.record)}\n`));
  const name = $derived(`hearts-hand${review.filing ? `-${review.filing.number}` : ""}.json`);
  let offer = $state<LinkOut>();

  const share = () => sharing.run(async () => (offer = await api.post<LinkOut>(path)));
  const stop = () => sharing.run(async () => (offer = await api.delete<undefined>(path)));

  onMount(() => {
    if (review.filing?.shared) void share();
  });
</script>

<Sheet bind:open title={id && !STATIC ? t("study-share-or-download") : t("ui-download")}>
  <div class="stack">
    {#if offer}
      <ShareLink label={t("study-link-hand")} {offer} refresh={share}>
        {t("study-anyone-link-sees")}
      </ShareLink>
      <Button disabled={sharing.busy} onclick={stop}>{t("study-stop-sharing")}</Button>
    {:else if id && !STATIC}
      <Button variant="primary" icon="share" disabled={sharing.busy} onclick={share}>
        {t("study-make-link-hand")}
      </Button>
    {/if}
    <Problem attempt={sharing} />
    {#if id && !STATIC && review.all_known}
      <Challenge hand={id} open={!!review.filing?.challenged} />
    {/if}
    <Button icon="download" href="data:application/json,{file}" download={name}>
      {t("study-download-this-hand")}
    </Button>
    {#if review.filing}
      <Button icon="download" href="/api/history/{review.filing.game}" download>
        {t("study-download-whole-game")}
      </Button>
    {/if}
    <p class="muted"><Rich text={rich("study-open-download-from")} /></p>
  </div>
</Sheet>

<style>
  .stack {
    gap: 0.75rem;
  }
  p {
    font-size: 0.875rem;
  }
</style>
