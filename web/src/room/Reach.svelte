<!-- @component Says who can open a link, and leads the host to let more people in. -->
<script lang="ts">
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import type { LinkOut } from "$lib/wire";
  import { Attempt } from "./attempt.svelte";
  import Problem from "./Problem.svelte";

  let { offer, refresh }: { offer: LinkOut; refresh: () => Promise<unknown> } = $props();

  const WHO = {
    computer: { icon: "warning", words: "This link works on this computer alone." },
    network: { icon: "home", words: "This link works on your Wi-Fi or local network." },
    public: { icon: "people", words: "This link works anywhere on the internet." },
  } as const;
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
    <Button variant="primary" disabled={sharing.busy} onclick={share}>Share on this network</Button>
    <small>Anyone on your Wi-Fi can then reach Hearts, until you stop it.</small>
    <Problem attempt={sharing} />
  {:else if offer.reach === "computer"}
    <small>
      To let other devices in, start Hearts with <code>--lan</code>. In a container, set
      <code>--public-url</code> to an address that they can open.
    </small>
  {/if}
  {#if opened && offer.reach === "public"}
    <small>
      It may take a minute to start working. Keep Hearts running and this computer awake: next time
      the link will be different.
    </small>
  {/if}
  {#if offer.reach !== "public"}
    <details>
      <summary>Someone in another town?</summary>
      {#if offer.can_tunnel}
        <ol>
          <li>
            <a href={CLOUDFLARED} target="_blank" rel="noreferrer">Install cloudflared</a> on this computer.
            It is Cloudflare's free tunnel program, and needs no account.
          </li>
          <li>
            Open the tunnel. <b>The game is then on the internet</b> until you stop Hearts: anyone with
            its address can play, and what they send passes through Cloudflare.
          </li>
        </ol>
        <Button wide disabled={tunnelling.busy} onclick={tunnel}>
          {tunnelling.busy ? "Opening the tunnel…" : "Open to the internet"}
        </Button>
        <Problem attempt={tunnelling} />
      {:else}
        <p>Whoever runs Hearts can put it on the internet, with <code>--tunnel</code>.</p>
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
  code {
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
