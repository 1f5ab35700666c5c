<!-- @component The player's name, sent to the room as it is typed. Bind `name` to read it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { Attempt } from "./attempt.svelte";
  import Problem from "./Problem.svelte";
  import { profile } from "./profile.svelte";
  import type { RoomProps } from "./props";

  const TYPING_PAUSE_MS = 700;

  let { room, send, name = $bindable("") }: RoomProps & { name?: string } = $props();

  const naming = new Attempt();
  let sent = "";
  let timer: number | undefined;

  function save() {
    clearTimeout(timer);
    if (!name.trim() || name === sent) return;
    profile.name = sent = name;
    void naming.run(() => send({ type: "name", name }));
  }

  function typed() {
    clearTimeout(timer);
    timer = window.setTimeout(save, TYPING_PAUSE_MS);
  }

  onMount(() => {
    if (room.you.named) sent = room.you.name;
    name = sent || profile.name;
    save();
    return save;
  });
</script>

<div>
  <label>
    Your name
    <input
      bind:value={name}
      dir="auto"
      maxlength="60"
      autocomplete="nickname"
      enterkeyhint="done"
      placeholder={room.you.name}
      aria-invalid={Boolean(naming.error)}
      oninput={typed}
      onchange={save}
    />
  </label>
  <Problem attempt={naming} />
</div>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    font-weight: 600;
    white-space: nowrap;
  }
  input {
    flex: 1;
    font-weight: 400;
  }
  div :global(p) {
    margin: 0.5rem 0 0;
  }
</style>
