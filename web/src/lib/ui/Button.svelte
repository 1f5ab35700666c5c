<!-- @component A button, or with `href` a link that looks like one. An icon alone needs `aria-label`. -->
<script lang="ts">
  import type { HTMLAnchorAttributes, HTMLButtonAttributes } from "svelte/elements";
  import Icon from "./Icon.svelte";
  import type { IconName } from "./icons";

  type Props = HTMLButtonAttributes &
    Pick<HTMLAnchorAttributes, "href" | "download" | "target"> & {
      variant?: "primary" | "secondary" | "quiet" | "danger";
      size?: "small" | "medium" | "large";
      icon?: IconName;
      wide?: boolean;
    };
  let { variant = "secondary", size = "medium", icon, wide, children, ...rest }: Props = $props();
</script>

<svelte:element
  this={rest.href ? "a" : "button"}
  type={rest.href ? undefined : "button"}
  {...rest}
  class={["button", variant, size, { wide, bare: !children }, rest.class]}
>
  {#if icon}<Icon name={icon} size={children ? 20 : 22} />{/if}
  {@render children?.()}
</svelte:element>

<style>
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: min(0.5em, 10px);
    min-width: 44px;
    max-width: 100%;
    min-height: 44px;
    padding: 0.3em min(1.1em, 4.5vw);
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
    color: var(--text);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
    transition:
      background-color 0.15s,
      scale 0.1s;
  }
  .button:active {
    scale: 0.98;
  }
  .button:is(:disabled, [aria-disabled="true"]) {
    opacity: 0.55;
    cursor: default;
  }
  .primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  .primary:is(:disabled, [aria-disabled="true"]) {
    border-color: var(--line);
    background: var(--surface-2);
    color: var(--text);
    opacity: 0.75;
  }
  .quiet {
    border-color: transparent;
    background: none;
  }
  .danger {
    border-color: currentColor;
    color: var(--danger);
  }
  .small {
    position: relative;
    min-height: 36px;
    padding-inline: 0.75em;
    border-radius: 10px;
    font-size: var(--text-small);
  }
  /* It looks small, but takes a tap 44 px high. */
  .small::after {
    content: "";
    position: absolute;
    inset: -5px 0;
  }
  .large {
    min-height: 56px;
    border-radius: var(--radius);
    font-size: var(--text-large);
  }
  /* A long word in enlarged text may be wider than the screen. */
  :global(.stack) > .button {
    overflow-wrap: anywhere;
  }
  .wide {
    width: 100%;
  }
  .bare {
    flex: none;
    padding: 0;
  }
  @media (hover: hover) {
    .button:hover:not(.primary, :disabled) {
      background: var(--surface-2);
    }
    .primary:hover:not(:disabled, [aria-disabled="true"]) {
      background: color-mix(in srgb, var(--accent) 90%, white);
    }
  }
</style>
