<!-- @component One chapter: its idea, a worked example, positions to solve, and where to go next. -->
<script lang="ts">
  import { api } from "$lib/api";
  import Button from "$lib/ui/Button.svelte";
  import Page from "$lib/ui/Page.svelte";
  import type { ChapterOut } from "$lib/wire";
  import { onMount } from "svelte";
  import Prose from "../coach/Prose.svelte";
  import { Attempt } from "../room/attempt.svelte";
  import Problem from "../room/Problem.svelte";
  import Example from "./Example.svelte";
  import Heading from "./Heading.svelte";
  import Question from "./Question.svelte";

  let { id }: { id: string } = $props();

  const loading = new Attempt();
  let chapter = $state.raw<ChapterOut>();
  /** A number is a place among the positions. */
  let part = $state<"idea" | "example" | number>("idea");

  /** Where someone who left halfway carries on. */
  const resume = $derived(chapter?.positions.findIndex((one) => !chapter?.solved.includes(one.id)));

  function go(next: typeof part) {
    part = next;
    scrollTo(0, 0);
  }

  onMount(() => {
    void loading.load(async () => (chapter = await api.get<ChapterOut>(`/api/learn/${id}`)));
  });
</script>

{#if !chapter}
  <Page title="Learn" back="/learn"><Problem attempt={loading} /></Page>
{:else if part === "idea"}
  <Page title={chapter.title} back="/learn">
    <div class="stack">
      <p class="idea"><Prose text={chapter.idea} /></p>
      <Button variant="primary" size="large" onclick={() => go("example")}>Show me</Button>
      {#if resume && resume > 0}
        <Button onclick={() => go(resume)}>Carry on from position {resume + 1}</Button>
      {/if}
      <section class="panel">
        <h2>What it is worth</h2>
        <p>{chapter.worth}</p>
        <h2>When it does not apply</h2>
        <p><Prose text={chapter.unless} /></p>
      </section>
    </div>
  </Page>
{:else if part === "example"}
  <Example {chapter} onfinish={() => go(0)} />
{:else if part < chapter.positions.length}
  {const at = $derived(part)}
  {const { title, positions } = $derived(chapter)}
  {#key at}
    <Question
      puzzle={positions[at]}
      patient
      onward={at + 1 < positions.length ? "Next position" : "Finish"}
      onnext={() => go(at + 1)}
    >
      {#snippet bar()}
        <Heading back="/learn" {title}>Position {at + 1} of {positions.length}</Heading>
      {/snippet}
    </Question>
  {/key}
{:else}
  <Page title={chapter.title} back="/learn">
    <div class="stack">
      <section class="panel">
        <h2>✓ Chapter done. Take this to the table:</h2>
        <p class="idea"><Prose text={chapter.habit} /></p>
      </section>
      {#if chapter.following}
        <Button variant="primary" size="large" href="/learn/{chapter.following.theme}">
          Next: {chapter.following.title}
        </Button>
      {/if}
      <Button icon="bulb" href="/puzzles/{chapter.theme}">Puzzles on this idea</Button>
      <Button icon="cards" href="/">Try it in a game</Button>
    </div>
  </Page>
{/if}

<style>
  .idea {
    font-size: var(--text-large);
  }
  h2 {
    margin-bottom: 0.2em;
    font-size: var(--text-large);
  }
  .panel p:last-child {
    margin: 0;
  }
</style>
