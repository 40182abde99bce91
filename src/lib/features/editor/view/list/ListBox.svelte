<script lang="ts">
  import { listTexts } from '$messages/list';
  import { findSizeError } from '../../import/lines';
  import { useTexts } from '$lib/i18n/context';
  import type { Box } from '../../box';

  interface Props {
    box: Box;
    isSmall: boolean;
    disabled: boolean;
    onchange: (box: Box) => void;
  }

  let { box, isSmall, disabled, onchange }: Props = $props();

  /** Of a text that an earlier release has stored, and the box cannot hold. */
  const SHOWN_LENGTH = 2000;

  const t = useTexts(listTexts);

  let field: HTMLTextAreaElement;
  /** Whether the typing takes the place of all that was there. */
  let isAnother = false;

  const shown = $derived(findSizeError(box.text) ? box.text.slice(0, SHOWN_LENGTH) : box.text);

  /** A choice of how to read it is about one list, and does not outlive it. */
  function type(text: string): void {
    onchange(isAnother || !text ? { text, options: {} } : { ...box, text });
    isAnother = false;
  }

  function onbeforeinput(event: InputEvent): void {
    isAnother = field.selectionEnd - field.selectionStart === field.value.length;
    if (!event.data || !findSizeError(event.data)) return;
    // It is refused before the browser lays it out, which is what takes so long.
    event.preventDefault();
    type(event.data);
  }

  function oninput(): void {
    const typed = field.value;
    if (findSizeError(typed)) field.value = shown;
    type(typed);
  }
</script>

<label class="field">
  {t('list')}
  <textarea
    bind:this={field}
    rows={isSmall ? 3 : 7}
    spellcheck="false"
    autocapitalize="off"
    {disabled}
    placeholder={t('example')}
    value={shown}
    {onbeforeinput}
    {oninput}></textarea>
</label>

<style>
  textarea {
    resize: vertical;
    /* Each line runs in the direction of its own first letter. */
    unicode-bidi: plaintext;
  }
</style>
