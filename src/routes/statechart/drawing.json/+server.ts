import { json } from '@sveltejs/kit';
import { gameMachine } from '$lib/game/machine';
import { layOut } from '$lib/statechart/layout';
import { chartOf } from '$lib/statechart/model';
import type { RequestHandler } from './$types';

export const prerender = true;

export const GET: RequestHandler = async () => json(await layOut(chartOf(gameMachine.root)));
