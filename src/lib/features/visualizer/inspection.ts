import type { GameActor, GameSnapshot } from '$lib/game/machine';
import { publicEvent, publicSnapshot } from './publicView';

const INSPECTOR_URL = 'https://stately.ai/inspect';

/** Deeper than the machine's config; the library's own limit could cut it short. */
const DEFINITION_DEPTH = 30;

export type InspectionState = 'blocked' | 'waiting' | 'streaming' | 'unloaded';

/** Sends the definition and the present state, then every event. Gives the way to stop. */
function stream(
  { createInspector }: typeof import('@statelyai/inspect'),
  actor: GameActor,
  send: (event: object) => void,
): () => void {
  const inspector = createInspector(
    { send },
    {
      serializationDepthLimit: DEFINITION_DEPTH,
      serialize: (event) => ({ ...event, rootId: actor.sessionId }),
    },
  );
  const present = publicSnapshot(actor.getSnapshot());
  inspector.actor(actor, present);
  inspector.snapshot(actor, present, { event: { type: 'xstate.init' } });
  return actor.system.inspect((seen) => {
    if (seen.actorRef !== actor) return;
    if (seen.type === '@xstate.event') inspector.event(actor, publicEvent(seen.event));
    if (seen.type === '@xstate.snapshot') {
      const snapshot = publicSnapshot(seen.snapshot as GameSnapshot);
      inspector.snapshot(actor, snapshot, { event: publicEvent(seen.event) });
    }
  }).unsubscribe;
}

/**
 * Opens Stately's inspector and streams to it from each of its greetings on, so no buffer can
 * drop the definition. Call it in a click, or the popup is blocked. Gives the way to stop.
 */
export function inspect(actor: GameActor, report: (state: InspectionState) => void): () => void {
  const popup = window.open(INSPECTOR_URL, 'xstateinspector');
  report(popup ? 'waiting' : 'blocked');
  if (!popup) return () => {};

  const library = import('@statelyai/inspect').catch(() => report('unloaded'));
  const listening = new AbortController();
  let stopStream: (() => void) | undefined;

  async function greet({ source, origin, data }: MessageEvent): Promise<void> {
    if (source !== popup || data?.type !== '@statelyai.connected') return;
    const loaded = await library;
    if (!loaded || listening.signal.aborted) return;
    stopStream?.();
    stopStream = stream(loaded, actor, (event) => popup!.postMessage(event, origin));
    report('streaming');
  }

  addEventListener('message', greet, listening);
  return () => {
    listening.abort();
    stopStream?.();
  };
}
