<!-- @component A form that makes one tap. If that is refused it stays open, with what was typed. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "$lib/ui/Button.svelte";
  import Sheet from "$lib/ui/Sheet.svelte";
  import type { TableModel } from "./model.svelte";
  import type { Tap } from "./outbox.svelte";

  interface Props {
    model: TableModel;
    title: string;
    /** The main button's words. */
    action: string;
    /** The tap that the form stands for, or why it stands for none. */
    tap: () => Tap | string;
    /** In place of just closing. */
    onclose?: (saved: boolean) => void;
    children: Snippet;
  }
  let {
    model,
    title,
    action,
    tap,
    onclose = () => (model.sheet = null),
    children,
  }: Props = $props();

  const form = $props.id();
  let error = $state<string | null>(null);
  let waiting = false;

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (waiting) return;
    const made = tap();
    model.cancel();
    waiting = true;
    error = typeof made === "string" ? made : await model.outbox.submit(made);
    waiting = false;
    if (!error) onclose(true);
  }
</script>

<Sheet {title} onclose={() => onclose(false)}>
  <form id={form} class="stack" onsubmit={submit}>
    {@render children()}
    {#if error}
      {#key error}
        <p class="error" role="alert" {@attach (line) => line.scrollIntoView()}>{error}</p>
      {/key}
    {/if}
  </form>
  {#snippet footer()}
    <Button variant="primary" type="submit" {form}>{action}</Button>
  {/snippet}
</Sheet>
