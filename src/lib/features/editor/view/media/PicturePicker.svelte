<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { commonTexts } from '$messages/common';
  import { picturesTexts } from '$messages/pictures';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { createPictureSearch, type NamedPicture } from '../../pictures/search';
  import { LIMITS } from '$lib/decks/schema';
  import { useTexts } from '$lib/i18n/context';
  import { loadColumns } from './pictureWords';
  import PictureButton from './PictureButton.svelte';

  interface Props {
    /** The first query. */
    words: string;
    languages: readonly string[];
    onpick: (icon: string, name: string) => void;
  }

  let { words, languages, onpick }: Props = $props();

  const PAGE = 12;
  /** A word that is still being typed should not fetch the pictures of each of its beginnings. */
  const PAUSE_MS = 400;

  const t = useTexts(picturesTexts, commonTexts);

  let query = $state(untrack(() => words));
  let search: ((query: string) => NamedPicture[]) | undefined = $state();
  let hasFailed = $state(false);
  let limit = $state(PAGE);
  let drawn: string[] = $state.raw([]);
  let field: HTMLInputElement;
  let list: HTMLElement;

  const found = $derived(search?.(query) ?? []);
  const shown = $derived(found.slice(0, limit));

  async function load(): Promise<void> {
    hasFailed = false;
    field.focus();
    try {
      const columns = await loadColumns(languages, [[words]]);
      search = createPictureSearch([...new Set(columns.map(({ vocabulary }) => vocabulary))]);
    } catch {
      hasFailed = true;
    }
  }

  function startOver(): void {
    limit = PAGE;
    list.scrollTo(0, 0);
  }

  async function showMore(): Promise<void> {
    const next = limit;
    limit += PAGE;
    await tick();
    list.querySelectorAll('button')[next].focus();
  }

  $effect(() => {
    const ids = shown.map(({ id }) => id);
    const isTyping = query !== words && limit === PAGE;
    const timer = setTimeout(() => (drawn = ids), isTyping ? PAUSE_MS : 0);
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
      oninput={startOver}
    />
  </label>
  {#if hasFailed}
    <Banner isAlert>
      {t('loadFailed')}
      {#snippet action()}<Button onclick={load}>{t('retry')}</Button>{/snippet}
    </Banner>
  {/if}
  <p class="note" aria-live="polite">{search ? t('found', { count: found.length }) : ''}</p>
  <ul class="bare" bind:this={list}>
    <!-- By place, so that a key rewrites twelve names and builds no button. -->
    {#each shown as picture, place (place)}
      <li>
        <PictureButton
          {picture}
          isDrawn={drawn.includes(picture.id)}
          onclick={() => onpick(picture.id, picture.name)}
        />
      </li>
    {/each}
    {#if found.length > limit}
      <li class="more"><Button onclick={showMore}>{t('more')}</Button></li>
    {/if}
  </ul>
</div>

<style>
  .stack ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.5em, 1fr));
    align-content: start;
    gap: 6px;
    /* Fixed, so that a dialog around it does not jump with each key. */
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
