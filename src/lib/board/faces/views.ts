import type { FaceViews } from '../context.svelte';
import FaceView from './FaceView.svelte';
import ReadingAids from './ReadingAids.svelte';

export const faceViews: FaceViews = { FaceView, ReadingAids };
