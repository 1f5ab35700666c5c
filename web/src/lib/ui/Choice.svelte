<!-- @component A row of radio buttons. The chosen option's `hint` shows below it. -->
<script lang="ts" generics="Value">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    options: readonly { value: Value; label: string; hint?: string; lang?: string }[];
    value: Value;
    disabled?: boolean;
    onchange?: (value: Value) => void;
    /** Drawn in place of each label, which is then only spoken. */
    picture?: Snippet<[Value]>;
  }
  let {
    label,
    options,
    value = $bindable(),
    disabled = false,
    onchange,
    picture,
  }: Props = $props();

  const name = $props.id();
  const hint = $derived(options.find((option) => option.value === value)?.hint);

  function choose(chosen: Value) {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<fieldset {disabled}>
  <legend>{label}</legend>
  <div>
    {#each options as option (option.value)}
      <label lang={option.lang} class={{ chosen: option.value === value }}>
        <input
          type="radio"
          {name}
          aria-label={picture && option.label}
          checked={option.value === value}
          onchange={() => choose(option.value)}
        />
        {#if picture}{@render picture(option.value)}{:else}{option.label}{/if}
      </label>
    {/each}
  </div>
  {#if hint}<p class="muted">{hint}</p>{/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.35rem;
    padding: 0;
    font-weight: 600;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    padding: 3px;
    border-radius: 12px;
    background: var(--surface-2);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: 44px;
    padding: 0.2rem 0.35rem;
    border-radius: 9px;
    font-size: var(--text-small);
    font-weight: 500;
    line-height: 1.15;
    text-align: center;
  }
  .chosen {
    background: var(--accent);
    color: var(--on-accent);
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 1px;
  }
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
  }
  input:enabled {
    cursor: pointer;
  }
  p {
    margin: 0.35rem 0 0;
    font-size: var(--text-small);
  }
  @media (forced-colors: active) {
    .chosen {
      border: 2px solid;
    }
  }
</style>
