<script lang="ts">
  import Banner from '../../../components/Banner.svelte';
  import { shortened } from '../../../lists/lines';
  import { LIMITS, MEGABYTE } from '../../../decks/model';
  import { useTexts } from '../../../text/context';
  import { listTexts } from '$messages/list';

  interface Props {
    text: string;
    disabled?: boolean;
    ontype: (text: string) => void;
  }

  let { text, disabled, ontype }: Props = $props();

  const t = useTexts(listTexts);

  let refusal: 'tooLarge' | 'tooLong' | undefined = $state();

  /** Before the browser lays the text out, which is what takes it so long. */
  function onbeforeinput(event: InputEvent): void {
    const added = event.data ?? '';
    if (added.length > LIMITS.listBytes) refusal = 'tooLarge';
    else refusal = shortened(added) === added ? undefined : 'tooLong';
    if (refusal) event.preventDefault();
  }

  function oninput({ currentTarget: box }: { currentTarget: HTMLTextAreaElement }): void {
    if (shortened(box.value) === box.value) return ontype(box.value);
    box.value = shortened(text);
    refusal = 'tooLong';
  }
</script>

<label class="field">
  {t('list')}
  <textarea
    rows="7"
    spellcheck="false"
    autocapitalize="off"
    {disabled}
    placeholder={t('example')}
    value={shortened(text)}
    {onbeforeinput}
    {oninput}></textarea>
</label>
{#if refusal}
  <Banner isAlert>{t(refusal, { megabytes: LIMITS.listBytes / MEGABYTE })}</Banner>
{/if}

<style>
  textarea {
    resize: vertical;
    /* Each line runs in the direction of its own first letter. */
    unicode-bidi: plaintext;
  }
</style>
