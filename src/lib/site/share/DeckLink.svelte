<script lang="ts">
  import type { Terms } from '../../classroom/choices';
  import Button from '../../components/Button.svelte';
  import CopyField from '../../components/CopyField.svelte';
  import { copy, share } from '../../components/icons';
  import { copyText, shareLink, type Delivery } from '../../components/share';
  import { useTexts } from '../../text/context';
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
  let delivery: Delivery | undefined = $state();

  // The old link stays until the new one is packed, so that the dialog does not jump.
  $effect(() => {
    let isLatest = true;
    void linkTo(shared, terms).then((made) => {
      if (isLatest) {
        link = made;
        delivery = undefined;
      }
    });
    return () => (isLatest = false);
  });
</script>

<div class="row">
  <Button
    icon={copy}
    tone={isFirst ? 'primary' : 'plain'}
    disabled={!link}
    onclick={async () => (delivery = await copyText(link))}
  >
    {t('copyLink')}
  </Button>
  {#if 'share' in navigator}
    <Button
      icon={share}
      disabled={!link}
      onclick={async () => (delivery = await shareLink(link, shared.deck.name))}
    >
      {t('sendLink')}
    </Button>
  {/if}
</div>
{#if link}
  <div class="link"><CopyField label={t('link')} text={link} {delivery} /></div>
  <QrCode text={link} />
{/if}

<style>
  .row > :global(*) {
    flex: auto;
  }
  .link {
    margin-block-end: -0.5em;
  }
  .link :global(input) {
    direction: ltr;
  }
</style>
