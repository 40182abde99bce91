<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    icon?: string;
    tone?: 'plain' | 'primary' | 'accent' | 'danger';
    /** Makes it a link. */
    href?: string;
    /** The name of a button that shows only its icon. */
    label?: string;
    /** Opens the link in a new tab. */
    isExternal?: boolean;
    disabled?: boolean;
    /** Makes it a toggle. */
    pressed?: boolean;
    /** Marks the link to the page that is open. */
    isCurrent?: boolean;
    /** Switch scanning passes it by, since it leads where a switch is of no use. */
    isSkippedByScanning?: boolean;
    part?: string;
    onclick?: (click: MouseEvent) => unknown;
    children?: Snippet;
  }

  let {
    icon,
    tone = 'plain',
    href,
    isExternal,
    label,
    disabled,
    pressed,
    isCurrent,
    isSkippedByScanning,
    part,
    onclick,
    children,
  }: Props = $props();
</script>

{#snippet content()}
  {#if icon}<Icon path={icon} />{/if}
  {#if children}<span>{@render children()}</span>{/if}
{/snippet}

{#if href}
  <a
    class="button {tone}"
    {href}
    aria-current={isCurrent ? 'page' : undefined}
    target={isExternal ? '_blank' : undefined}
    rel={isExternal ? 'noreferrer' : undefined}
    aria-label={label}
    title={label}
  >
    {@render content()}
  </a>
{:else}
  <!-- Not `disabled`: a button that disables itself would drop the keyboard's focus. -->
  <button
    type="button"
    class="button {tone}"
    {part}
    data-unscanned={isSkippedByScanning || undefined}
    aria-label={label}
    title={label}
    aria-pressed={pressed}
    aria-disabled={disabled || undefined}
    onclick={(click) => disabled || onclick?.(click)}
  >
    {@render content()}
  </button>
{/if}

<style>
  .button {
    box-sizing: border-box;
    display: inline-flex;
    flex-direction: var(--button-flow, row);
    align-items: center;
    justify-content: center;
    gap: 0 0.4em;
    min-width: 44px;
    min-height: 44px;
    padding: 0.25em var(--button-padding, 0.85em);
    border: 1px solid transparent;
    border-radius: 14px;
    background: var(--button-surface, var(--surface));
    box-shadow: 0 3px 0 var(--edge);
    color: var(--ink);
    font: inherit;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
    cursor: pointer;
    touch-action: manipulation;
    /* Fading would otherwise make it a layer, and lay the page out for that. */
    isolation: isolate;
  }
  .primary {
    background: var(--back);
    box-shadow: 0 3px 0 var(--back-edge);
    color: #fff;
  }
  .accent {
    background: var(--accent);
    box-shadow: 0 3px 0 #0003;
    color: #2b2150;
  }
  [aria-current] {
    border-color: var(--brand);
    color: var(--brand);
  }
  .danger {
    color: var(--miss);
  }
  .button:focus-visible {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  .button[aria-disabled] {
    opacity: 0.5;
    cursor: default;
  }
  .button:active:not([aria-disabled]) {
    translate: 0 2px;
    box-shadow: none;
  }
  @media (forced-colors: active) {
    .primary,
    [aria-current],
    [aria-pressed='true'] {
      border-width: 3px;
    }
  }
  @media (hover: hover) {
    .button:hover:not([aria-disabled]) {
      border-color: var(--soft);
    }
  }
</style>
