<script lang="ts">
  import { onDestroy, onMount, tick } from 'svelte';
  import Page from '../../site/shell/Page.svelte';
  import { local, reportTrouble } from '../../site/shell/stores';
  import { takeArrival } from '../arrival';
  import { fieldsOf } from '../draftFormat';
  import { draftIdIn, isNew } from '../draftIds';
  import { Editing } from '../editing.svelte';
  import { DeckStore } from '../../storage/deckStore';
  import { LIMITS } from '../../decks/model';
  import { useTexts } from '../../text/context';
  import { deckTexts } from '$messages/deck';
  import { editorTexts } from '$messages/editor';
  import Actions from './Actions.svelte';
  import Guard from './Guard.svelte';
  import { Intake } from './intake.svelte';
  import More from './More.svelte';
  import News from './News.svelte';
  import Pairs from './Pairs.svelte';
  import Paste from './Paste.svelte';

  const t = useTexts(editorTexts, deckTexts);
  // The editor has its own words for storage that fails.
  const deckStore = new DeckStore((trouble) => trouble !== 'unsaved' && reportTrouble(trouble));
  const editing = new Editing(local, deckStore);
  const { draft } = editing;

  let markOpen: () => void;
  const intake = new Intake(editing, new Promise((resolve) => (markOpen = resolve)), showPair);
  const isOpen = $derived(editing.status === 'open');
  /** Decided once, so that nothing jumps while the user works. */
  let arePairsFirst = $state(false);

  async function showPair(index: number): Promise<void> {
    await tick();
    // What went wrong is told beside the picker, and must stay in view.
    if (intake.refusals.length) return;
    const row = document.querySelectorAll('[data-draft-pair]')[index];
    if (row?.getBoundingClientRect().top > innerHeight / 2) row.scrollIntoView({ block: 'start' });
    else row?.scrollIntoView({ block: 'nearest' });
  }

  async function open(): Promise<void> {
    const id = draftIdIn(location.href);
    const { files, content } = takeArrival(id);
    if (files) intake.add(files);
    await editing.open(id);
    if (!isOpen) return;
    if (content) draft.change(fieldsOf(content));
    arePairsFirst = draft.fields.pairs.length > 0;
    markOpen();
  }

  onMount(open);
  onDestroy(() => intake.stop());
</script>

<Guard {editing} {intake} />

<Page title={t(isNew(editing.id) ? 'newDeck' : 'editDeck')}>
  <News {editing} onretry={open} />
  <div class={['steps', { 'pairs-first': arePairsFirst }]}>
    <label class="field name">
      {t('name')}
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        maxlength={LIMITS.nameLength}
        disabled={!isOpen}
        placeholder={draft.list.title ?? t('unnamed')}
        value={draft.fields.name}
        oninput={({ currentTarget }) => draft.change({ name: currentTarget.value })}
      />
    </label>
    {#if arePairsFirst}<div class="check"><Pairs {draft} {isOpen} number={1} /></div>{/if}
    <div class="paste"><Paste {draft} {intake} {isOpen} isSecond={arePairsFirst} /></div>
    {#if !arePairsFirst}<div class="check"><Pairs {draft} {isOpen} number={2} /></div>{/if}
    {#if draft.pairs.length}<div class="more"><More {draft} /></div>{/if}
  </div>
  <Actions {editing} {intake} />
</Page>

<style>
  .steps {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1em 1.4em;
  }
  .name input {
    font-size: 1.15em;
  }
  @media (min-width: 50rem) {
    .steps {
      grid-template: 'name check' auto 'paste check' auto 'more check' 1fr / 5fr 6fr;
    }
    .pairs-first {
      grid-template: 'name paste' auto 'check paste' auto 'check more' 1fr / 6fr 5fr;
    }
    .steps > * {
      min-width: 0;
    }
    .name {
      grid-area: name;
    }
    .paste {
      grid-area: paste;
    }
    .check {
      grid-area: check;
    }
    .more {
      grid-area: more;
    }
  }
</style>
