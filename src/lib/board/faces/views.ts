import FaceView from './FaceView.svelte';
import ReadingAids from './ReadingAids.svelte';

/**
 * The components that a board needs for text, photos, sounds and figures. A host passes them to
 * `provideGame`, so that the site can leave them out of its first load.
 */
export const faceViews = { FaceView, ReadingAids };
export type FaceViews = typeof faceViews;
