<!-- @component The player's face and name, sent to the room as it is typed. Bind `name` to read it. -->
<script lang="ts">
  import Face from "$lib/faces/Face.svelte";
  import FacePicker from "$lib/faces/FacePicker.svelte";
  import { settings } from "$lib/settings.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import { onMount } from "svelte";
  import { t } from "$lib/words";
  import { Attempt } from "./attempt.svelte";
  import Problem from "./Problem.svelte";
  import { profile } from "./profile.svelte";
  import type { RoomProps } from "./props";

  const TYPING_PAUSE_MS = 700;

  let { room, send, name = $bindable("") }: RoomProps & { name?: string } = $props();

  const naming = new Attempt();
  let picking = $state(false);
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

<div class="stack">
  <div class="row">
    <label>
      {t("ui-your-name")}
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
    <button
      aria-label={t("room-change-your-face")}
      aria-expanded={picking}
      onclick={() => (picking = !picking)}
    >
      <Face name={name.trim() || room.you.name} face={settings.face} />
      <span><Icon name="edit" size={14} /></span>
    </button>
  </div>
  {#if picking}<FacePicker />{/if}
  <Problem attempt={naming} />
</div>

<style>
  .row {
    display: flex;
    align-items: end;
    gap: 10px;
  }
  label {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 10px;
    min-width: 0;
    font-weight: 600;
  }
  input {
    flex: 1 1 7rem;
    width: 0;
    font-weight: 400;
  }
  button {
    --face-width: 44px;
    position: relative;
    display: flex;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
  }
  span {
    position: absolute;
    right: -5px;
    bottom: -5px;
    display: flex;
    padding: 3px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
