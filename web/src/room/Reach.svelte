<!-- @component Says who can open a link, and leads the host to let more people in. -->
<script lang="ts">
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import type { LinkOut } from "$lib/wire";
  import { rich, t } from "$lib/words";
  import { Attempt } from "./attempt.svelte";
  import Problem from "./Problem.svelte";

  let { offer, refresh }: { offer: LinkOut; refresh: () => Promise<unknown> } = $props();

  const WHO = $derived({
    computer: { icon: "warning", words: t("room-link-works-computer") },
    network: { icon: "home", words: t("room-link-works-wi") },
    public: { icon: "people", words: t("room-link-works-anywhere") },
  } as const);
  const CLOUDFLARED = "https://github.com/cloudflare/cloudflared#installing-cloudflared";

  const sharing = new Attempt();
  const tunnelling = new Attempt();
  let opened = $state(false);

  function share() {
    void sharing.run(() => api.post("/api/share").then(refresh));
  }

  async function tunnel() {
    opened = await tunnelling.run(() => api.post("/api/tunnel").then(refresh));
  }
</script>

<div class="reach">
  <p class="who" role="status"><Icon name={WHO[offer.reach].icon} /> {WHO[offer.reach].words}</p>
  {#if offer.reach === "computer" && offer.can_share}
    <Button variant="primary" disabled={sharing.busy} onclick={share}>
      {t("room-share-network")}
    </Button>
    <small>{t("room-anyone-wi-fi")}</small>
    <Problem attempt={sharing} />
  {:else if offer.reach === "computer"}
    <small><Rich text={rich("room-let-other-devices")} /></small>
  {/if}
  {#if opened && offer.reach === "public"}
    <small>
      {t("room-may-take-minute")}
    </small>
  {/if}
  {#if offer.reach !== "public"}
    <details>
      <summary>{t("room-someone-another-town")}</summary>
      {#if offer.can_tunnel}
        <ol>
          <li>
            <Rich
              text={rich("room-install-cloudflared-computer")}
              href={CLOUDFLARED}
              target="_blank"
            />
          </li>
          <li><Rich text={rich("room-open-tunnel-game")} /></li>
        </ol>
        <Button wide disabled={tunnelling.busy} onclick={tunnel}>
          {tunnelling.busy ? t("room-opening-the-tunnel") : t("room-open-internet")}
        </Button>
        <Problem attempt={tunnelling} />
      {:else}
        <p><Rich text={rich("room-whoever-runs-hearts")} /></p>
      {/if}
    </details>
  {/if}
</div>

<style>
  .reach {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding: calc(0.75 * var(--gutter));
    border-radius: 10px;
    background: var(--surface-2);
  }
  .reach > :global(p) {
    margin: 0;
  }
  .who {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    font-weight: 600;
  }
  .reach :global(code) {
    font-family: ui-monospace, monospace;
    white-space: nowrap;
  }
  summary {
    align-content: center;
    min-height: 44px;
    margin-block: -0.4rem;
    color: var(--accent);
    font-weight: 600;
  }
  ol {
    margin: 0.25rem 0 0;
    padding-left: 1.4em;
  }
  li {
    margin-bottom: 0.6rem;
  }
  details :global(p) {
    margin: 0.5rem 0 0;
  }
</style>
