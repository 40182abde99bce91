<script lang="ts">
  import { useSelector } from '@xstate/svelte';
  import { untrack } from 'svelte';
  import type { Game } from '$lib/session/createGame';
  import { accompany, type AudioWishes } from './sounds';
  import NoVoice from '$lib/audio/MissingVoices.svelte';

  let props: { game: Game; wishes: AudioWishes } = $props();

  const game = untrack(() => props.game);
  const deck = useSelector(game.actor, (snapshot) => game.setupOf(snapshot)?.deck);
  const spoken = $derived($deck?.pairs.flat().filter((face) => !face.sound) ?? []);

  $effect(() => accompany(game, () => props.wishes));
</script>

{#if props.wishes.speaks}
  <NoVoice languages={spoken.map((face) => face.language ?? props.wishes.language)} />
{/if}
