<!-- @component Asks the user to confirm an action that deletes something. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { commonTexts } from '$messages/common';
  import { useTexts } from '../i18n/context';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import { bin } from './icons';

  interface Props {
    title: string;
    confirmLabel: string;
    /** Runs after the dialog has closed, so that it can move the focus, and before `onclose`. */
    onconfirm: () => unknown;
    /** Runs after both answers. */
    onclose: () => void;
    /** Explains what will be deleted. */
    children?: Snippet;
  }

  let { title, confirmLabel, onconfirm, onclose, children: explanation }: Props = $props();

  const t = useTexts(commonTexts);
  const id = $props.id();

  let isConfirmed = false;

  function finish(): void {
    if (isConfirmed) onconfirm();
    // The native close event calls this function a second time.
    isConfirmed = false;
    onclose();
  }
</script>

<Dialog {title} describedBy={explanation && id} onclose={finish}>
  {#snippet children(close)}
    {#if explanation}<div {id} class="stack">{@render explanation()}</div>{/if}
    <div class="row">
      <Button onclick={close}>{t('cancel')}</Button>
      <Button
        icon={bin}
        tone="danger"
        onclick={() => {
          isConfirmed = true;
          close();
        }}
      >
        {confirmLabel}
      </Button>
    </div>
  {/snippet}
</Dialog>
