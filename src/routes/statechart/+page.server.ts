import { gameMachine } from '$lib/game/machine';
import { layOut } from '$lib/statechart/layout';
import { chartOf } from '$lib/statechart/model';
import type { PageServerLoad } from './$types';

export const load = (async () => ({
  drawing: await layOut(chartOf(gameMachine.root)),
})) satisfies PageServerLoad;
