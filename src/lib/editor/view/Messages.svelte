<script lang="ts">
  import { deckTexts } from '$messages/deck';
  import { editorTexts } from '$messages/editor';
  import { LIMIT_VALUES } from '../../site/decks/deckFiles';
  import { useTexts } from '../../text/context';
  import type { Message } from '../work';
  import Alerts from './Alerts.svelte';

  let { messages }: { messages: Message[] } = $props();

  const t = useTexts(editorTexts, deckTexts);
</script>

<Alerts messages={messages.map(({ key, values }) => t(key, { ...LIMIT_VALUES, ...values }))} />
