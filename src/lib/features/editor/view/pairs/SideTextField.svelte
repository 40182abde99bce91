<script lang="ts">
  import { onMount } from 'svelte';
  import { editorTexts } from '$messages/editor';
  import type { Pair } from '$lib/decks/schema';
  import { useTexts } from '$lib/i18n/context';
  import type { Send } from '../../machine';
  import { hasWordCard, isWritten, partsOf } from '../../sides';

  interface Props {
    id: number;
    pair: Pair;
    at: number;
    send: Send;
    /** In a row it has no visible label, takes the focus, and Escape takes the typing back. */
    isInPlace?: boolean;
    onenter: () => void;
    onblur?: () => void;
  }

  let { id, pair, at, send, isInPlace = false, onenter, onblur }: Props = $props();

  const t = useTexts(editorTexts);

  let field: HTMLTextAreaElement;
  /** As the typing began: on its way, a name may be empty or equal any word. */
  let start = { name: '', mendsWord: false };

  const side = $derived(partsOf(pair[at]));
  const kind = $derived(side.picture || side.icon ? 'sideName' : 'soundName');

  export function focus(): void {
    field.focus();
  }

  function write(name: string): void {
    send({ type: 'CHANGE_SIDE', id, change: { at, parts: { name }, mendsWord: start.mendsWord } });
  }

  function onkeydown(event: KeyboardEvent): void {
    const isEscape = isInPlace && event.key === 'Escape';
    if (event.isComposing || !(isEscape || (event.key === 'Enter' && !event.shiftKey))) return;
    // Otherwise the same key would press the button that gets the focus back.
    event.preventDefault();
    if (isEscape) write(start.name);
    onenter();
  }

  onMount(() => {
    if (!isInPlace) return;
    field.focus();
    field.select();
  });
</script>

<label class="field">
  <span class={{ unseen: isInPlace }}>
    {t(isWritten(side) ? 'sideText' : kind, { side: at + 1 })}
  </span>
  <textarea
    bind:this={field}
    dir="auto"
    rows={Math.min(4, side.name.split('\n').length)}
    autocapitalize="off"
    enterkeyhint="done"
    value={side.name}
    onfocus={() => (start = { name: side.name, mendsWord: hasWordCard(pair, at) })}
    oninput={({ currentTarget }) => write(currentTarget.value)}
    {onkeydown}
    {onblur}></textarea>
</label>

<style>
  label {
    flex: 1;
    width: 100%;
    min-width: 0;
  }
  textarea {
    field-sizing: content;
    resize: none;
    unicode-bidi: plaintext;
  }
</style>
