<!-- @component Plays the game's sounds, and warns if the device cannot speak a card's language. -->
<script lang="ts">
  import MissingVoices from '$lib/audio/MissingVoices.svelte';
  import { useTranslator } from '$lib/i18n/context';
  import { useGame } from './context.svelte';
  import { playGameSounds } from './sounds';

  let { hasTones, hasSpeech }: { hasTones: boolean; hasSpeech: boolean } = $props();

  const game = useGame();
  const translator = useTranslator();
  const { language } = $derived(translator);
  const spokenFaces = $derived(game.loaded?.deck.pairs.flat().filter((face) => !face.sound) ?? []);

  $effect(() =>
    playGameSounds(game.session, () => ({ hasTones, hasSpeech, isCalm: game.isCalm, language })),
  );
</script>

{#if hasSpeech}
  <MissingVoices languages={spokenFaces.map((face) => face.language ?? language)} />
{/if}
