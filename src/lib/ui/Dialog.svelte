<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { cross, down } from './icons';
  import { commonTexts } from '$messages/common';
  import { useTexts } from '../i18n/context';

  interface Props {
    title: string;
    /** Shown above the title, which is then large and centred. */
    illustration?: Snippet;
    /** The id of the element that screen readers announce after the title. */
    describedBy?: string;
    /** The close button shows an arrow, because some players read a cross as a mistake. */
    hasArrowClose?: boolean;
    /** Lets the dialog use the width of a large window. */
    isWide?: boolean;
    onclose: () => void;
    /** Receives a function that closes the dialog, which restores the focus. */
    children: Snippet<[() => void]>;
  }

  let { title, illustration, describedBy, hasArrowClose, isWide, onclose, children }: Props =
    $props();

  const t = useTexts(commonTexts);
  const id = $props.id();
  let dialog: HTMLDialogElement;
  let heading: HTMLElement;

  function close(): void {
    dialog.close();
    onclose();
  }

  /** A key that was held down before the dialog opened must not press its first button. */
  function ignoreHeldKey(event: KeyboardEvent): void {
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (event.repeat && isOnButton && ['Enter', ' '].includes(event.key)) event.preventDefault();
  }

  onMount(() => {
    dialog.showModal();
    if (!dialog.scrollTop) return;
    // Focusing the first control has scrolled the dialog, so the title takes the focus instead.
    heading.tabIndex = -1;
    heading.focus();
    dialog.scrollTop = 0;
  });
</script>

<dialog
  bind:this={dialog}
  class={{ illustrated: illustration, wide: isWide }}
  aria-labelledby={id}
  aria-describedby={describedBy}
  {onclose}
  onkeydown={ignoreHeldKey}
>
  <div class="content stack">
    {@render illustration?.()}
    <h2 bind:this={heading} {id} class={{ large: illustration }}>{title}</h2>
    {@render children(close)}
  </div>
  <div class="close">
    <Button icon={hasArrowClose ? down : cross} label={t('close')} onclick={close} />
  </div>
</dialog>

<style>
  dialog {
    --button-surface: var(--paper);
    width: 25em;
    max-width: calc(100vw - 20px);
    max-height: calc(100dvh - 20px);
    padding: 1.1em min(4.5vw, 1.4em);
    border: 1px solid transparent;
    border-radius: 26px;
    background: var(--surface);
    color: var(--ink);
    overscroll-behavior: contain;
    scroll-padding-block: 0.8em;
  }
  .wide {
    width: 54em;
  }
  dialog::backdrop {
    background: #191436a6;
  }
  .content {
    gap: 0.65em;
  }
  .content h2 {
    min-height: 1.4em;
    padding-inline-end: 40px;
    font-size: 1.35em;
    line-height: 1.15;
    outline: 0;
    overflow-wrap: anywhere;
  }
  .content .large {
    min-height: 0;
    padding: 0;
    /* The font shrinks on narrow screens, so that a long word still fits the line. */
    font-size: min(1.75em, 9.5vw);
    text-align: center;
  }
  .close {
    --button-padding: 0;
    --button-surface: transparent;
    --edge: transparent;
    position: absolute;
    top: 8px;
    inset-inline-end: 8px;
  }
  .illustrated {
    font-size: clamp(1rem, min(2.9vw, 2.4vh), 1.6rem);
  }
  /* In a low window the last child, which holds the buttons, becomes a second column. */
  @media (max-height: 30rem) and (min-width: 32rem) {
    .illustrated {
      width: 44em;
      padding-block: 0.7em;
      font-size: 0.9em;
    }
    .illustrated .content {
      display: grid;
      grid-template: auto auto 1fr / repeat(2, minmax(0, 1fr));
      gap: 0.5em 1em;
    }
    .illustrated .content > :global(*) {
      grid-column: 1;
    }
    .illustrated .content > :global(:last-child) {
      grid-area: 1 / 2 / -1;
      padding-inline-end: 28px;
    }
  }
</style>
