<script lang="ts">
  import { goto } from '$app/navigation';
  import { commonTexts } from '$messages/common';
  import { deckTexts } from '$messages/deck';
  import { editorTexts } from '$messages/editor';
  import { listTexts } from '$messages/list';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { check, play, undo } from '$lib/ui/icons';
  import { writeLink } from '$lib/session/link';
  import ExportDeck from '$lib/features/my-decks/ExportDeck.svelte';
  import ShareDeck from '$lib/features/classroom/share/ShareDeck.svelte';
  import { settings } from '$lib/features/players/settings.svelte';
  import { getSiteUrl } from '$lib/ui/urls';
  import { useTexts } from '$lib/i18n/context';
  import { deckContent } from '../draft';
  import Messages from './Messages.svelte';
  import type { EditorProps } from './props';

  let { snapshot, send }: EditorProps = $props();

  const t = useTexts(editorTexts, deckTexts, listTexts, commonTexts);

  const { draft, deck, news, saveFault } = $derived(snapshot.context);
  const saved = $derived(snapshot.hasTag('saved') ? deck : undefined);
  const hasFailed = $derived(snapshot.hasTag('saveFailed'));

  /** A field keeps the browser's own undo. */
  function onkeydown({ key, ctrlKey, metaKey, target }: KeyboardEvent): void {
    const isInField = (target as Element).closest('input, textarea, dialog');
    if (key === 'z' && (ctrlKey || metaKey) && !isInField) send({ type: 'UNDO' });
  }
</script>

<svelte:window {onkeydown} />

<div class="actions stack">
  {#if saveFault}
    <Messages messages={[saveFault]} />
  {:else if hasFailed || snapshot.hasTag('unkept')}
    <Banner isAlert>{t(hasFailed ? 'saveFailed' : 'unkept')}</Banner>
    <ExportDeck deck={deckContent(draft, t('unnamed'))} label={t('export')} />
  {:else if snapshot.hasTag('overtaken')}
    <Banner isAlert>{t(deck ? 'changedElsewhere' : 'deletedElsewhere')}</Banner>
  {/if}
  <p aria-live="polite" class={{ unseen: !news.length }}>
    {news.map(({ key, values }) => t(key, values)).join(' ')}
  </p>
  <div class={['buttons', { saved }]}>
    <Button
      icon={undo}
      disabled={!snapshot.can({ type: 'UNDO' })}
      onclick={() => send({ type: 'UNDO' })}
    >
      {t('undo')}
    </Button>
    <Button
      icon={check}
      tone={saved ? 'plain' : 'primary'}
      disabled={!saved && !snapshot.can({ type: 'SAVE' })}
      onclick={() => send({ type: 'SAVE' })}
    >
      {t('save')}
    </Button>
    {#if saved}
      <Button
        icon={play}
        tone="primary"
        onclick={() => goto(getSiteUrl(writeLink({ deck: saved.id, players: settings.current })))}
      >
        {t('play')}
      </Button>
      <ShareDeck deck={saved} />
    {/if}
  </div>
</div>

<style>
  .actions {
    --button-surface: var(--paper);
    z-index: 2;
    bottom: var(--bar-height, 0);
    padding: 0.6em clamp(0.4em, 2vw, 0.9em) 0.7em;
    border: 2px solid var(--edge);
    border-radius: 20px;
    background: var(--surface);
    box-shadow: 0 4px 0 var(--edge);
  }
  p {
    color: var(--good);
    overflow-wrap: anywhere;
  }
  .buttons {
    --button-padding: 0.3em;
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  .buttons > :global(.button) {
    flex: 1 1 0;
    min-width: min-content;
    max-width: 11em;
  }
  /* The second tap of a double tap on Save must not press what has appeared under it. */
  .saved {
    animation: settle 0.4s;
  }
  @keyframes settle {
    from,
    to {
      pointer-events: none;
    }
  }
  @media (max-width: 40rem) {
    .buttons > :global(.button) {
      max-width: none;
    }
    .saved > :global(.button) {
      --button-flow: column;
      font-size: 0.8em;
    }
  }
  @media (min-height: 30rem) {
    .actions {
      position: sticky;
    }
    /* Keeps the focused field from hiding behind this bar. */
    :global(html:has(.actions)) {
      scroll-padding-bottom: 13rem;
    }
  }
</style>
