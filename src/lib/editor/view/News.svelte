<script lang="ts">
  import { local } from '../../site/shell/stores';
  import { siteUrl } from '../../site/shell/urls';
  import Banner from '../../components/Banner.svelte';
  import Button from '../../components/Button.svelte';
  import { pencil, restart } from '../../components/icons';
  import { editorPath, isNew } from '../draftIds';
  import type { Editing } from '../editing.svelte';
  import { draftsBeside } from '../waiting';
  import { useTexts } from '../../text/context';
  import { commonTexts } from '$messages/common';
  import { editorTexts } from '$messages/editor';

  let { editing, onretry }: { editing: Editing; onretry: () => void } = $props();

  const t = useTexts(editorTexts, commonTexts);

  const waiting = $derived(
    editing.status === 'open' && isNew(editing.id) ? draftsBeside(editing.id, local) : [],
  );
</script>

<!-- What there is to know about the draft as it opens. -->
{#if editing.status === 'failed'}
  <Banner isAlert>
    {t('cannotOpen')}
    {#snippet action()}<Button icon={restart} onclick={onretry}>{t('retry')}</Button>{/snippet}
  </Banner>
{:else if editing.isDatabaseDown}
  <Banner isAlert>{t('databaseDown')}</Banner>
{/if}
{#if editing.wasMissing}<Banner isAlert>{t('gone')}</Banner>{/if}
{#if editing.lostMedia}<Banner isAlert>{t('lostMedia', { count: editing.lostMedia })}</Banner>{/if}
{#each waiting as { id, name } (id)}
  <Banner>
    {t('waiting', { name: name || t('unnamed') })}
    {#snippet action()}
      <Button icon={pencil} href={siteUrl(editorPath(id))}>{t('openDraft')}</Button>
    {/snippet}
  </Banner>
{/each}
