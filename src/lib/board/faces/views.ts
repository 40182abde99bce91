// The components that a board needs for text, photos, sounds and figures. A host passes them to
// `provideGame`, so that the site can leave them out of its first load.
export { default as FaceView } from './FaceView.svelte';
export { default as ReadingAids } from './ReadingAids.svelte';
