<!-- @component Searches the picture library. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { picturesTexts } from '$messages/pictures';
  import { LIMITS } from '$lib/decks/schema';
  import { useTexts } from '$lib/i18n/context';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import Button from '$lib/ui/Button.svelte';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import LoadFailed from '$lib/ui/LoadFailed.svelte';
  import { createPictureSearch, type NamedPicture } from '../../pictures/search';
  import { loadVocabularies } from '../../pictures/suggest';
  import { useEditor } from '../editorView.svelte';
  import PictureButton from './PictureButton.svelte';

  interface Props {
    initialQuery: string;
    onpick: (icon: string, name: string) => void;
  }

  let { initialQuery, onpick }: Props = $props();

  const PAGE_SIZE = 12;
  /** Pictures are fetched only after the typing pauses, and not for every prefix of the word. */
  const TYPING_PAUSE_MS = 400;

  const t = useTexts(picturesTexts);
  const editor = useEditor();

  let query = $state(untrack(() => initialQuery));
  let search: ((query: string) => NamedPicture[]) | undefined = $state();
  let hasFailed = $state(false);
  let limit = $state(PAGE_SIZE);
  let loadedIds: string[] = $state.raw([]);
  let field: HTMLInputElement;
  let list: HTMLElement;

  const results = $derived(search?.(query) ?? []);
  const shownResults = $derived(results.slice(0, limit));

  async function load(): Promise<void> {
    hasFailed = false;
    field.focus();
    try {
      const sides = await loadVocabularies(editor.languages, [[initialQuery]], translator.language);
      search = createPictureSearch([...new Set(sides.map(({ vocabulary }) => vocabulary))]);
    } catch {
      hasFailed = true;
    }
  }

  function resetPaging(): void {
    limit = PAGE_SIZE;
    list.scrollTo(0, 0);
  }

  async function showMore(): Promise<void> {
    const next = limit;
    limit += PAGE_SIZE;
    await tick();
    list.querySelectorAll('button')[next].focus();
  }

  $effect(() => {
    const ids = shownResults.map(({ id }) => id);
    const isTyping = query !== initialQuery && limit === PAGE_SIZE;
    const timer = setTimeout(() => (loadedIds = ids), isTyping ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  });

  onMount(() => {
    void load();
    field.select();
    field.labels![0].scrollIntoView();
  });
</script>

<div class="stack">
  <label class="field">
    {t('search')}
    <input
      bind:this={field}
      bind:value={query}
      type="text"
      inputmode="search"
      dir="auto"
      autocomplete="off"
      autocapitalize="off"
      maxlength={LIMITS.sideLength}
      oninput={resetPaging}
    />
  </label>
  {#if hasFailed}<LoadFailed onretry={load} />{/if}
  <LiveRegion><p class="note">{search ? t('found', { count: results.length }) : ''}</p></LiveRegion>
  <ul class="plain-list" bind:this={list}>
    <!-- Keyed by index, so that a keystroke updates the buttons and does not recreate them. -->
    {#each shownResults as picture, index (index)}
      <li>
        <PictureButton
          {picture}
          hasPicture={loadedIds.includes(picture.id)}
          onclick={() => onpick(picture.id, picture.name)}
        />
      </li>
    {/each}
    {#if results.length > limit}
      <li class="more"><Button onclick={showMore}>{t('more')}</Button></li>
    {/if}
  </ul>
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.5em, 1fr));
    align-content: start;
    gap: 6px;
    /* The height is fixed, so that the dialog does not resize with each keystroke. */
    height: min(16em, 42dvh);
    margin: -5px;
    padding: 5px;
    overflow-y: auto;
    contain: strict;
  }
  label {
    scroll-margin-top: 0.6em;
  }
  .note {
    min-height: 1lh;
  }
  .more {
    grid-column: 1 / -1;
    justify-self: center;
  }
</style>
