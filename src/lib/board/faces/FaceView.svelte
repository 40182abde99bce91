<script lang="ts" module>
  import type { Component } from 'svelte';
  import { showSoundAsText, type Face, type FaceOfKind } from '$lib/decks/deck';
  import { captions } from './captions.svelte';
  import Clock from './Clock.svelte';
  import Drawing from './Drawing.svelte';
  import Fraction from './Fraction.svelte';
  import Heap from './Heap.svelte';
  import Photo from './Photo.svelte';
  import Speaker from './Speaker.svelte';
  import Words from './TextFace.svelte';

  /** Each fills the nearest positioned parent. */
  const VIEWS: { [Kind in Face['kind']]: Component<{ face: FaceOfKind<Kind> }> | Component } = {
    text: Words,
    emoji: Words,
    photo: Photo,
    drawing: Drawing,
    heap: Heap,
    clock: Clock,
    fraction: Fraction,
    sound: Speaker,
  };
</script>

<script lang="ts">
  let { face: given }: { face: Face } = $props();

  const face = $derived(captions.areOn ? showSoundAsText(given) : given);
  const View = $derived(VIEWS[face.kind] as Component<{ face: Face }>);
</script>

<span class={['face', { aboveMark: face.sound && View === Words }]}><View {face} /></span>
{#if face.sound && face.kind !== 'sound'}<span class="mark"><Speaker /></span>{/if}

<style>
  .face {
    position: absolute;
    inset: 0;
  }
  .aboveMark {
    bottom: 16%;
  }
  .mark {
    --margin-of-speaker: 10%;
    position: absolute;
    bottom: 3%;
    inset-inline-end: 3%;
    height: 20%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: #fff;
  }
</style>
