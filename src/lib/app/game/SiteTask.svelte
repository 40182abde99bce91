<!-- @component Shows a classroom task with the parts that only the site has: the player's name and a QR code. -->
<script lang="ts">
  import { useGame } from '$lib/board/context.svelte';
  import type { ResultArea } from '$lib/board/result/GameOver.svelte';
  import { getDeckName } from '$lib/decks/names';
  import QrCode from '$lib/features/classroom/share/QrCode.svelte';
  import TaskPart from '$lib/features/classroom/tasks/TaskPart.svelte';
  import { players } from '$lib/features/players/players.svelte';
  import { local } from '$lib/features/players/stores';
  import { getAbsoluteUrl } from '$lib/ui/urls';

  let { area }: { area: ResultArea | 'board' } = $props();

  const { deck } = useGame().loaded!;
  const host = { store: local, classPage: getAbsoluteUrl('class/'), name: players.current.name };
</script>

{#snippet extras(text: string)}<QrCode {text} />{/snippet}

<TaskPart {area} title={getDeckName(deck.id, deck.own?.name)} host={{ ...host, extras }} />
