<!-- @component The text field of one side, in a row or in the pair dialog. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Pair } from '$lib/decks/schema';
  import { isNameOnOtherSide, isTextSide, toSideParts } from '../../sides';
  import { useEditor } from '../editorView.svelte';

  interface Props {
    id: number;
    pair: Pair;
    sideIndex: number;
    /** An inline field hides its label, takes the focus, and restores its text on Escape. */
    isInline?: boolean;
    onenter: () => void;
    onblur?: (event: FocusEvent) => void;
  }

  let { id, pair, sideIndex, isInline = false, onenter, onblur }: Props = $props();

  const { t, send } = useEditor();

  let textarea: HTMLTextAreaElement;
  /** Recorded on focus, because a half-typed name can be empty or equal the other side by chance. */
  let initial = { name: '', isNameShared: false };

  const side = $derived(toSideParts(pair[sideIndex]));
  const nameLabelKey = $derived(side.picture || side.icon ? 'sideName' : 'soundName');

  export function focus(): void {
    textarea.focus();
  }

  function setName(name: string): void {
    const change = { sideIndex, parts: { name }, isNameShared: initial.isNameShared };
    send({ type: 'CHANGE_SIDE', id, change });
  }

  function onkeydown(event: KeyboardEvent): void {
    const isEscape = isInline && event.key === 'Escape';
    // Safari ends a composition before the key event that confirms it, which has the code 229.
    if (event.isComposing || event.keyCode === 229) return;
    if (!(isEscape || (event.key === 'Enter' && !event.shiftKey))) return;
    // Otherwise the same key would also press the button that gets the focus next.
    event.preventDefault();
    if (isEscape) setName(initial.name);
    onenter();
  }

  onMount(() => {
    if (!isInline) return;
    textarea.focus();
    textarea.select();
  });
</script>

<label class="field">
  <span class={{ 'visually-hidden': isInline }}>
    {t(isTextSide(side) ? 'sideText' : nameLabelKey, { side: sideIndex + 1 })}
  </span>
  <textarea
    bind:this={textarea}
    dir="auto"
    rows={Math.min(4, side.name.split('\n').length)}
    autocapitalize="off"
    enterkeyhint="done"
    value={side.name}
    onfocus={() =>
      (initial = { name: side.name, isNameShared: isNameOnOtherSide(pair, sideIndex) })}
    oninput={({ currentTarget }) => setName(currentTarget.value)}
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
