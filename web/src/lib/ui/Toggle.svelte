<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    disabled?: boolean;
    onchange?: (checked: boolean) => void;
  }
  let { label, hint, checked = $bindable(), disabled = false, onchange }: Props = $props();
</script>

<label>
  <span>
    <b>{label}</b>
    {#if hint}<small class="muted">{hint}</small>{/if}
  </span>
  <input
    type="checkbox"
    role="switch"
    bind:checked
    {disabled}
    onchange={(event) => onchange?.(event.currentTarget.checked)}
  />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    min-height: 44px;
    cursor: pointer;
  }
  span {
    min-width: 0;
  }
  b {
    font-weight: 600;
  }
  small {
    display: block;
  }
  input {
    flex: none;
    width: 50px;
    height: 30px;
    margin: 0;
    border: 2px solid var(--muted);
    border-radius: 15px;
    appearance: none;
    background: radial-gradient(circle, var(--muted) 8px, transparent 9px) 0 / 26px no-repeat;
    cursor: inherit;
    transition: background-position 0.15s;
  }
  input:checked {
    border-color: var(--accent);
    background: radial-gradient(circle, var(--on-accent) 11px, transparent 12px) 100% / 26px
      no-repeat var(--accent);
  }
  input:disabled {
    opacity: 0.55;
  }
  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
