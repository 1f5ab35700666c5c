<!-- @component The hands of one game. Moving among them leaves Back pointing where it did. -->
<script lang="ts" module>
  export interface HandAddress {
    number: number;
    href: string;
  }
</script>

<script lang="ts">
  import { route } from "$lib/router.svelte";
  import { t } from "$lib/words";

  let { hands, title }: { hands: readonly HandAddress[]; title: string } = $props();

  function go(event: MouseEvent, href: string) {
    const among = hands.some((hand) => hand.href === route.path);
    if (!among || event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    history.replaceState(history.state, "", href);
    route.path = href;
    scrollTo(0, 0);
  }
</script>

<nav class="panel" aria-label={title}>
  <h2>{title}</h2>
  {#each hands as { number, href } (href)}
    <a
      {href}
      aria-label={t("hand-number", { number })}
      aria-current={href === route.path ? "page" : undefined}
      onclick={(event) => go(event, href)}
    >
      {number}
    </a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  h2 {
    width: 100%;
    margin-bottom: 0.2rem;
    font-size: 1.1rem;
  }
  a {
    display: grid;
    place-items: center;
    min-width: 44px;
    min-height: 44px;
    padding-inline: 0.3em;
    border: 1px solid var(--line);
    border-radius: 12px;
    color: inherit;
    font-weight: 600;
    text-decoration: none;
  }
  [aria-current] {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
