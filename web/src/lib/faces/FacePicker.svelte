<!-- @component The faces that a person may pick. The choice is kept in this browser. -->
<script lang="ts">
  import { settings } from "../settings.svelte";
  import { t } from "../words";
  import Face from "./Face.svelte";
  import { PEOPLE, type FaceName } from "./people";

  const name = $props.id();
</script>

<fieldset>
  <legend>{t("ui-your-face")}</legend>
  <div>
    {#each Object.keys(PEOPLE) as FaceName[] as face (face)}
      <label>
        <input
          type="radio"
          {name}
          value={face}
          aria-label={t("face", { face })}
          bind:group={settings.face}
        />
        <Face {face} />
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.5rem;
    padding: 0;
    font-weight: 600;
  }
  div {
    --face-width: 56px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(60px, 15%), 1fr));
    justify-items: center;
    gap: 14px 6px;
  }
  label {
    position: relative;
    display: flex;
    border-radius: 50%;
  }
  input {
    position: absolute;
    inset: -6px;
    width: auto;
    height: auto;
    margin: 0;
    border-radius: 50%;
    appearance: none;
    cursor: pointer;
  }
  input:checked {
    border: 4px solid var(--accent);
  }
</style>
