<script lang="ts">
  import type { Draft } from '../draft.svelte';
  import { useTexts } from '../../text/context';
  import { deckTexts } from '$messages/deck';
  import { editorTexts } from '$messages/editor';
  import { LIMIT_VALUES } from '../../site/decks/deckFiles';
  import Alerts from './Alerts.svelte';
  import type { Intake } from './intake.svelte';

  let { draft, intake }: { draft: Draft; intake: Intake } = $props();

  const t = useTexts(editorTexts, deckTexts);

  const messages = $derived([
    ...(draft.limitFault ? [t(draft.limitFault, LIMIT_VALUES)] : []),
    ...intake.refusals.map(({ key, values }) => t(key, { ...LIMIT_VALUES, ...values })),
  ]);
</script>

<Alerts {messages} />
