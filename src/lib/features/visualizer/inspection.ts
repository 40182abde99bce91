// Streams a running game to Stately's inspector without revealing the face-down cards.
import type { AnyEventObject } from 'xstate';
import { countPairs } from '$lib/game/deal';
import { countHints, listMoves } from '$lib/game/log';
import type { GameSnapshot, GameActor } from '$lib/game/machine';
import type { GameContext } from '$lib/game/setup';

const INSPECTOR_URL = 'https://stately.ai/inspect';

/** The library's default depth limit could truncate the machine's config. */
const DEFINITION_DEPTH = 30;

export type InspectorStatus = 'blocked' | 'waiting' | 'streaming' | 'unloaded';

// The `toPublic` functions list the allowed fields, so that a new field is hidden by default.

/** Returns the context without the cards, the seed or the positions of a hinted pair. */
export function toPublicContext(context: GameContext): object {
  const { deal, faceUp, owners, turn, stopwatch, untilTap } = context;
  return {
    faceUp,
    owners,
    turn,
    stopwatch,
    moves: listMoves(context).length,
    hints: countHints(context),
    pairs: countPairs(deal),
    seats: deal.seats,
    untilTap,
  };
}

export function toPublicSnapshot({ value, status, context }: GameSnapshot): object {
  return { status, value, context: toPublicContext(context) };
}

export function toPublicEvent({ type, position, byComputer }: AnyEventObject): AnyEventObject {
  if (type === 'TAP') return { type, position };
  return type === 'FLIP' ? { type, position, byComputer: Boolean(byComputer) } : { type };
}

/** Sends the machine, its snapshot and then each event. Returns a function that stops the stream. */
function streamEvents(
  { createInspector }: typeof import('@statelyai/inspect'),
  actor: GameActor,
  send: (event: object) => void,
): () => void {
  const inspector = createInspector(
    { send },
    {
      serializationDepthLimit: DEFINITION_DEPTH,
      serialize: (message) => ({ ...message, rootId: actor.sessionId }),
    },
  );
  const initial = toPublicSnapshot(actor.getSnapshot());
  inspector.actor(actor, initial);
  let event: AnyEventObject = { type: 'xstate.init' };
  inspector.snapshot(actor, initial, { event });
  return actor.system.inspect((inspected) => {
    if (inspected.actorRef !== actor) return;
    // Microsteps are used because a raised event, such as FLIP after TAP, has no '@xstate.event'.
    if (inspected.type === '@xstate.microstep') {
      event = toPublicEvent(inspected.event);
      inspector.event(actor, event);
    } else if (inspected.type === '@xstate.snapshot') {
      inspector.snapshot(actor, toPublicSnapshot(inspected.snapshot as GameSnapshot), { event });
    }
  }).unsubscribe;
}

/**
 * Opens Stately's inspector in a popup. The stream restarts whenever the popup connects, so that it
 * always gets the machine's definition. Call this from a click handler, or the popup is blocked.
 * Returns a function that stops the stream.
 */
export function openInspector(
  actor: GameActor,
  onstatus: (status: InspectorStatus) => void,
): () => void {
  const popup = window.open(INSPECTOR_URL, 'xstateinspector');
  onstatus(popup ? 'waiting' : 'blocked');
  if (!popup) return () => {};

  const library = import('@statelyai/inspect').catch(() => onstatus('unloaded'));
  const listener = new AbortController();
  let stopStream: (() => void) | undefined;

  async function handleMessage({ source, origin, data }: MessageEvent): Promise<void> {
    if (source !== popup || data?.type !== '@statelyai.connected') return;
    const loaded = await library;
    if (!loaded || listener.signal.aborted) return;
    stopStream?.();
    stopStream = streamEvents(loaded, actor, (event) => popup!.postMessage(event, origin));
    onstatus('streaming');
  }

  addEventListener('message', handleMessage, listener);
  return () => {
    listener.abort();
    stopStream?.();
  };
}
