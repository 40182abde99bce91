<!-- @component One side of a row: a button that turns into a text field when it is pressed. -->
<script lang="ts">
  import { tick } from 'svelte';
  import LibraryPicture from '$lib/decks/LibraryPicture.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { soundOn } from '$lib/ui/icons';
  import type { RenderedRow } from '../../rows';
  import { isTextSide, toSideParts } from '../../sides';
  import { useEditor } from '../editorView.svelte';
  import { takeFiles } from '../transferredFiles';
  import SideTextField from './SideTextField.svelte';

  let { row, sideIndex }: { row: RenderedRow; sideIndex: number } = $props();

  const editor = useEditor();
  const { t, send } = editor;

  let button: HTMLElement | undefined = $state();
  /** True while this card edits the other side, because it shows a copy of that picture or sound. */
  let isEditingCopy = $state(false);

  const { id, pair } = $derived(row);
  const isOpen = $derived(row.openSideIndex === sideIndex);
  const editedIndex = $derived(isEditingCopy ? 0 : sideIndex);
  // A pair with one side is played as two equal cards, so a blank side shows the other side.
  const side = $derived(
    toSideParts(isOpen ? pair[editedIndex] : pair[sideIndex] || pair[1 - sideIndex]),
  );
  const label = $derived(
    t('changeWords', { words: side.name }) + (side.sound ? ` (${t('hasSound')})` : ''),
  );

  function open(): void {
    isEditingCopy = !pair[1] && !isTextSide(pair[0]);
    send({ type: 'OPEN_ROW', target: { id, sideIndex } });
  }

  function addPhoto(event: ClipboardEvent | DragEvent): void {
    // The field may have closed by the time the photo has been read.
    const [rowId, index, name] = [id, editedIndex, side.name || toSideParts(pair[0]).name];
    editor.readSidePhoto(takeFiles(event)[0], ({ picture }) => {
      const change = { sideIndex: index, parts: { picture, name } };
      send({ type: 'CHANGE_SIDE', id: rowId, change });
    });
  }

  function onblur(event: FocusEvent): void {
    // The field stays open while the user is in another window, perhaps to copy a picture.
    if (document.activeElement === event.target) return;
    const target = { id, sideIndex };
    // Blur also fires while Svelte is removing the field, when state must not be changed.
    queueMicrotask(() => send({ type: 'CLOSE_ROW', target }));
  }

  async function closeAndRefocus(): Promise<void> {
    send({ type: 'CLOSE_ROW', target: { id, sideIndex } });
    await tick();
    button?.focus();
  }
</script>

{#snippet media()}
  {#if side.picture}
    <img src={side.picture} alt={side.name} />
  {:else if side.icon}
    <span class="icon"><LibraryPicture icon={side.icon} /></span>
  {/if}
  {#if side.sound}<span class="sound"><Icon path={soundOn} /></span>{/if}
{/snippet}

{#if isOpen}
  <div data-side role="presentation" onpaste={addPhoto} ondrop={addPhoto}>
    {@render media()}
    <SideTextField
      {id}
      {pair}
      sideIndex={editedIndex}
      isInline
      onenter={closeAndRefocus}
      {onblur}
    />
  </div>
{:else}
  <button
    bind:this={button}
    type="button"
    data-side
    dir="auto"
    aria-label={label}
    tabindex={row.isTabStop ? undefined : -1}
    onclick={open}
  >
    {#if side.picture || side.icon || side.sound}{@render media()}{/if}<span
      class={{ caption: !isTextSide(side) }}
    >
      {side.name}
    </span>
  </button>
{/if}

<style>
  [data-side] {
    display: grid;
    align-self: stretch;
    place-content: center;
    place-items: center;
    grid-template-columns: minmax(0, 1fr);
    min-height: 44px;
    padding: 0.25em 0.15em;
    border: 2px var(--card-line, solid) var(--card-edge, var(--back));
    border-radius: var(--radius);
    background: #fff;
    box-shadow: 0 3px 0 var(--edge);
    color: var(--dark-ink);
    font-size: 1em;
    line-height: 1.15;
    text-align: center;
    white-space: pre-line;
    overflow-wrap: anywhere;
    cursor: text;
    touch-action: manipulation;
  }
  div[data-side] {
    background: #fff6d9;
  }
  @media (hover: hover) {
    button:hover {
      background: #fff6d9;
    }
  }
  button:focus-visible,
  div[data-side] {
    outline: var(--focus-ring);
    outline-offset: -1px;
  }
  div :global(textarea) {
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 0;
    outline: 0;
    background: none;
    text-align: center;
  }
  img {
    width: 100%;
    height: 5em;
    object-fit: contain;
  }
  .icon {
    width: 2.8em;
  }
  .sound {
    display: flex;
    color: #6741e8;
  }
  .caption {
    color: #655b8a;
    font-size: 0.8em;
  }
</style>
