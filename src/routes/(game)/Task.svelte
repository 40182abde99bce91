<script lang="ts">
  import { untrack } from 'svelte';
  import TaskPart from '$lib/classroom/tasks/TaskPart.svelte';
  import type { Series } from '$lib/play/series';
  import { deckName } from '$lib/site/decks/names';
  import QrCode from '$lib/site/share/QrCode.svelte';
  import { players } from '$lib/site/shell/players.svelte';
  import { local } from '$lib/site/shell/stores';
  import { absoluteUrl } from '$lib/site/shell/urls';

  let props: { place: string; game: Series; isCalm?: boolean } = $props();

  const { deck } = untrack(() => props.game.setupOf(props.game.actor.getSnapshot())!);
  const host = { store: local, classPage: absoluteUrl('class/'), name: players.current.name };
</script>

{#snippet extras(text: string)}<QrCode {text} />{/snippet}

<TaskPart {...props} title={deckName(deck.id, deck.own?.name)} host={{ ...host, extras }} />
