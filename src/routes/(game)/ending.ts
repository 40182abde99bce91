// What the site adds to the result. It loads while the win is celebrated.
export { default as Praise } from './Praise.svelte';
export { default as ShareDeal } from './ShareDeal.svelte';
export { default as NewStickers } from '$lib/site/album/NewStickers.svelte';
