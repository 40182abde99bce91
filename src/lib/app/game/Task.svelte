<script lang="ts">
  import { untrack } from 'svelte';
  import TaskPart from '$lib/features/classroom/tasks/TaskPart.svelte';
  import type { Series } from '$lib/session/series';
  import { deckName } from '$lib/decks/names';
  import QrCode from '$lib/features/classroom/share/QrCode.svelte';
  import { players } from '$lib/features/players/players.svelte';
  import { local } from '$lib/features/players/stores';
  import { absoluteUrl } from '$lib/ui/urls';

  let props: { place: string; game: Series; isCalm?: boolean } = $props();

  const { deck } = untrack(() => props.game.setupOf(props.game.actor.getSnapshot())!);
  const host = { store: local, classPage: absoluteUrl('class/'), name: players.current.name };
</script>

{#snippet extras(text: string)}<QrCode {text} />{/snippet}

<TaskPart {...props} title={deckName(deck.id, deck.own?.name)} host={{ ...host, extras }} />
