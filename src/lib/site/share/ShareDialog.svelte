<script lang="ts">
  import { isLocalHost, type Choices } from '../../classroom/choices';
  import Banner from '../../components/Banner.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import { fitsLink, reachOfContent } from '../../decks/own';
  import { useTexts } from '../../text/context';
  import { classroomTexts } from '$messages/classroom';
  import DeckLink from './DeckLink.svelte';
  import type { Shared } from './shared';
  import TeacherChoices from './TeacherChoices.svelte';
  import WaysOut from './WaysOut.svelte';

  let { shared, onclose }: { shared: Shared; onclose: () => void } = $props();

  const t = useTexts(classroomTexts);
  const isLocal = isLocalHost(location.hostname);

  let choices: Choices = $state.raw({});

  const hasLink = $derived(Boolean(shared.ready) || fitsLink(shared.deck));
  const reach = $derived(shared.reach ?? reachOfContent(shared.deck));
</script>

<Dialog title={t('shareTitle', { name: shared.deck.name })} {onclose}>
  {#if !hasLink}
    <p>{t('noLink')}</p>
  {:else}
    {#if isLocal}
      <Banner>{t('localLink', { host: location.hostname })}</Banner>
    {:else}
      <p class="note">{t('linkMeans')}</p>
    {/if}
    <DeckLink {shared} {choices} isFirst={!isLocal} />
  {/if}
  <WaysOut {shared} {choices} isFirst={isLocal || !hasLink} />
  <details>
    <summary>{t('more')}</summary>
    <TeacherChoices {reach} bind:choices />
  </details>
</Dialog>
