import type { Drawing } from '$lib/statechart/layout';
import type { PageLoad } from './$types';

// Not a server load: one of those anywhere adds SvelteKit's data decoder to every page.
export const load: PageLoad<{ drawing: Drawing }> = async ({ fetch }) => ({
  drawing: await (await fetch('drawing.json')).json(),
});
