<script lang="ts">
  import { local } from '$lib/features/players/stores';
  import { getSiteUrl } from '$lib/ui/urls';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { pencil, restart } from '$lib/ui/icons';
  import { getEditorPath, isNewDraftId } from '$lib/features/my-decks/editorLinks';
  import { listOtherNewDrafts } from '../draftStore';
  import Messages from './Messages.svelte';
  import type { EditorProps } from './props';
  import { useTexts } from '$lib/i18n/context';
  import { commonTexts } from '$messages/common';
  import { editorTexts } from '$messages/editor';

  let { snapshot, send }: EditorProps = $props();

  const t = useTexts(editorTexts, commonTexts);

  const { id, warnings } = $derived(snapshot.context);
  const isOpen = $derived(snapshot.hasTag('acceptsInput'));
  // No deck leads to these drafts, so the editor must.
  const waiting = $derived(isOpen && isNewDraftId(id) ? listOtherNewDrafts(id, local) : []);
</script>

<!-- What there is to know about the draft as it opens. -->
{#if snapshot.can({ type: 'RETRY' })}
  <Banner isAlert>
    {t('cannotOpen')}
    {#snippet action()}<Button icon={restart} onclick={() => send({ type: 'RETRY' })}>
        {t('retry')}
      </Button>{/snippet}
  </Banner>
{/if}
<Messages messages={warnings} />
{#each waiting as { id, name } (id)}
  <Banner>
    {t('waiting', { name: name || t('unnamed') })}
    {#snippet action()}
      <Button icon={pencil} href={getSiteUrl(getEditorPath(id))}>{t('openDraft')}</Button>
    {/snippet}
  </Banner>
{/each}
