<script lang="ts">
  import { listTexts } from '$messages/list';
  import { useTexts } from '../../../text/context';
  import { overflowOf } from '../../box';

  interface Props {
    text: string;
    isSmall: boolean;
    disabled: boolean;
    /** `isAnother` where the text has taken the place of all that was there. */
    ontype: (text: string, isAnother: boolean) => void;
  }

  let { text, isSmall, disabled, ontype }: Props = $props();

  /** Of a text that an earlier release has stored, and the box cannot hold. */
  const SHOWN_LENGTH = 2000;

  const t = useTexts(listTexts);

  let field: HTMLTextAreaElement;
  let isAnother = false;

  const shown = $derived(overflowOf(text) ? text.slice(0, SHOWN_LENGTH) : text);

  function onbeforeinput(event: InputEvent): void {
    isAnother = field.selectionEnd - field.selectionStart === field.value.length;
    if (!event.data || !overflowOf(event.data)) return;
    // It is refused before the browser lays it out, which is what takes so long.
    event.preventDefault();
    ontype(event.data, isAnother);
  }

  function oninput(): void {
    const typed = field.value;
    if (overflowOf(typed)) field.value = shown;
    ontype(typed, isAnother || !typed);
    isAnother = false;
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
