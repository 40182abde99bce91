export { default as Captions } from './Captions.svelte';
export { default as Loupe } from './Loupe.svelte';
export { default as RichFace } from './FaceView.svelte';
