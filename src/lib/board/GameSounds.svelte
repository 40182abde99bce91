<!-- @component Plays the game's sounds, and warns if the device cannot speak a card's language. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import MissingVoices from '$lib/audio/MissingVoices.svelte';
  import { playFace, stopPlayback } from '$lib/audio/playback';
  import { TonePlayer } from '$lib/audio/tones';
  import { createTextFace, getFace } from '$lib/decks/deck';
  import { countMatchesInARow } from '$lib/game/log';
  import type { EmittedEvent } from '$lib/game/setup';
  import { useTranslator } from '$lib/i18n/context';
  import { useGame } from './context.svelte';

  let { hasTones, hasSpeech }: { hasTones: boolean; hasSpeech: boolean } = $props();

  /** The notes for each event, in Hz. */
  const TUNES: Partial<Record<EmittedEvent['type'], number[]>> = {
    flipped: [440],
    matched: [659, 880],
    missed: [262, 220],
    hinted: [784, 988, 784],
    won: [523, 659, 784, 1047],
  };
  /** In calm mode a miss has two equal notes, because a falling tune sounds like "wrong". */
  const CALM_MISS_TUNE = [392, 392];
  /** Each match in a row sounds one step higher on this scale of semitones, up to one octave. */
  const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11, 12];

  const game = useGame();
  const { actor, getLoaded, getLastLoaded } = game.session;
  const tones = new TonePlayer();
  const translator = useTranslator();
  const { language } = $derived(translator);
  const spokenFaces = $derived(game.loaded?.deck.pairs.flat().filter((face) => !face.sound) ?? []);

  function speakInstruction(): void {
    const instruction = getLoaded()?.deck.instruction;
    if (!instruction || actor.getSnapshot().context.entries.length) return;
    playFace(createTextFace(instruction), true, { hasSpeech, language });
  }

  function playEvent(event: EmittedEvent): void {
    // The state is read from the actor, because an event is emitted before `game` is updated.
    const state = actor.getSnapshot().context;
    const tune = game.isCalm && event.type === 'missed' ? CALM_MISS_TUNE : TUNES[event.type];
    const inARow = event.type === 'matched' ? countMatchesInARow(state) : 1;
    if (!tune) stopPlayback();
    else if (hasTones) tones.play(tune, MAJOR_SCALE[Math.min(inARow, MAJOR_SCALE.length) - 1]);
    if (event.type === 'dealt') speakInstruction();
    if (event.type !== 'flipped' && event.type !== 'repeated') return;
    const face = getFace(getLastLoaded()!.deck, state.deal.cards[event.position]);
    playFace(face, state.faceUp.length === 1, { hasSpeech, language });
  }

  onMount(() => {
    // The game may already be dealt.
    speakInstruction();
    const subscription = actor.on('*', playEvent);
    return () => {
      subscription.unsubscribe();
      tones.close();
      stopPlayback();
    };
  });
</script>

{#if hasSpeech}
  <MissingVoices languages={spokenFaces.map((face) => face.language ?? language)} />
{/if}
