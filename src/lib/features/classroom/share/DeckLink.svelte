<script lang="ts">
  import type { Terms } from '../choices';
  import SendLink from '$lib/ui/SendLink.svelte';
  import { useTexts } from '$lib/i18n/context';
  import { classroomTexts } from '$messages/classroom';
  import QrCode from './QrCode.svelte';
  import { linkTo, type Shared } from './shared';

  interface Props {
    shared: Shared;
    terms: Terms;
    /** Whether the link is the best way out. */
    isFirst: boolean;
  }

  let { shared, terms, isFirst }: Props = $props();

  const t = useTexts(classroomTexts);

  let link = $state('');

  // The old link stays until the new one is packed, so that the dialog does not jump.
  $effect(() => {
    let isLatest = true;
    void linkTo(shared, terms).then((made) => isLatest && (link = made));
    return () => (isLatest = false);
  });
</script>

{#if link}
  <SendLink {link} label={t('link')} text={shared.deck.name} tone={isFirst ? 'primary' : 'plain'} />
  <QrCode text={link} />
{/if}
