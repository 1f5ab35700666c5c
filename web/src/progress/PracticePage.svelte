<!-- @component The player's own mistakes, set again one at a time. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
  import type { PracticeOut } from "$lib/wire";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import Position from "./Position.svelte";

  const loading = new Attempt();
  let practice = $state.raw<PracticeOut>();

  async function load() {
    await loading.load(async () => (practice = await api.get<PracticeOut>("/api/practice")));
    scrollTo(0, 0);
  }

  onMount(() => void load());
</script>

<Page title="Practice" wide={!!practice?.position}>
  {#if loading.error}
    <Problem attempt={loading} />
    <Button onclick={load}>Try again</Button>
  {:else if practice?.position}
    {#key practice}<Position position={practice.position} due={practice.due} onnext={load} />{/key}
  {:else if practice}
    <section class="panel stack">
      <h2>Nothing to practise just now</h2>
      <p>
        Each mistake from your games comes here as a position. One that you miss returns in ten
        minutes, and one that you solve returns once more the next day.
      </p>
      <Button variant="primary" href="/">Play a hand</Button>
    </section>
  {/if}
</Page>
