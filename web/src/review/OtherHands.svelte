<!-- @component The hands of one game. Moving among them leaves Back pointing where it did. -->
<script lang="ts" module>
  export interface HandAddress {
    number: number;
    href: string;
  }
</script>

<script lang="ts">
  import { route } from "$lib/router.svelte";

  let { hands }: { hands: readonly HandAddress[] } = $props();

  function go(event: MouseEvent, href: string) {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    history.replaceState(history.state, "", href);
    route.path = href;
    scrollTo(0, 0);
  }
</script>

<nav class="panel" aria-label="Hands of this game">
  <h2>Hands of this game</h2>
  {#each hands as { number, href } (href)}
    <a
      {href}
      aria-label="Hand {number}"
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
    width: 44px;
    height: 44px;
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
