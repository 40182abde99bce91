import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createActor, getNextTransitions } from 'xstate';
import { getAdjacencyMap } from 'xstate/graph';
import { countHearts } from '$lib/game/hearts';
import { listFlips } from '$lib/game/log';
import { getPlaces } from '$lib/game/places';
import { gameMachine } from '$lib/game/machine';
import { getCanonicalCard } from '$lib/game/matching';
import { getPhase, createGameState, countFoundPairs } from '$lib/game/state';
import { restoreState, createSavedLog } from '$lib/game/replay';
import { describeState, listStates, getTransitionId } from '$lib/features/visualizer/model';
import { parseStored, addVersion } from '$lib/storage/format';
import { tabGameFormat } from '$lib/session/savedGame';
import {
  createOrderedDeal,
  createSavedGame,
  createSeededDeal,
  startGame,
  findTwin,
} from '../../support/game';

const STATES = listStates(describeState(gameMachine.root));
const TAKES_FLIPS = ['ready', 'idle', 'oneFaceUp'];
const LOADED = 'xstate.done.actor.load';
const DEALING = ['DEAL', 'OPEN', LOADED];

/** Returns the first rule that a step breaks, if any. */
function findViolation(before, event, after) {
  const [was, is] = [before.context, after.context];
  if (is.faceUp.length > 2) return 'more than two cards are up';
  if (new Set(is.faceUp).size < is.faceUp.length) return 'a card is up twice';
  const found = (flip) =>
    is.owners.flatMap((owner, at) =>
      owner === null ? [] : `${owner}:${getCanonicalCard(is.deal, at) ^ flip}`,
    );
  if (String(found(0).sort()) !== String(found(1).sort())) return 'half a pair is found';
  if (getPhase(after) === 'gameOver' && is.owners.includes(null))
    return 'the game is over too early';
  if (after.hasTag('acceptsInput') !== TAKES_FLIPS.includes(getPhase(after))) return 'a wrong tag';
  if (getPhase(after) === 'outOfHearts' && countHearts(is) > 0) return 'lost with a heart left';
  if (after.hasTag('acceptsInput') && countHearts(is) < 1) return 'played on without a heart';
  if (DEALING.includes(event.type)) return undefined;
  const hasMoved = is.deal.hasSwaps && String(getPlaces(is)) !== String(getPlaces(was));
  if (hasMoved && !['swapping', 'outOfHearts'].includes(getPhase(after))) return 'a hidden swap';
  if (was.owners.some((owner, at) => owner !== null && is.owners[at] !== owner))
    return 'a found pair is lost';
  if (is.turn !== was.turn && getPhase(before) !== 'unmatched')
    return 'the turn passed without a miss';
  if (is.hinted.length && is.deal.seats.length > 1) return 'a hint in a game with several seats';
  const hasFlipped = is.faceUp.length > was.faceUp.length;
  if (event.type !== 'FLIP' && !hasFlipped) return undefined;
  if (is === was && getPhase(after) === getPhase(before)) return undefined;
  if (!TAKES_FLIPS.includes(getPhase(before))) return 'a blocked phase took a flip';
  if (Boolean(event.byComputer) !== (was.deal.seats[was.turn] !== 'person'))
    return 'a flip out of turn';
}

/**
 * Identifies a state without its time and log, but with the phase that a pause interrupted. With
 * hearts, it includes what the next verdict depends on.
 */
function serializeState(snapshot) {
  const { deal, faceUp, owners, turn, hinted } = snapshot.context;
  if (['loading', 'failed'].includes(snapshot.value)) return snapshot.value;
  const interrupted = snapshot.matches('paused') && [
    createSavedLog(snapshot, 0).phase,
    snapshot.context.savedIn,
  ];
  const seen = deal.hasHearts && !deal.look && [...new Set(listFlips(snapshot.context))].sort();
  const hearts = countHearts(snapshot.context);
  return JSON.stringify([snapshot.value, interrupted, faceUp, owners, turn, hinted, hearts, seen]);
}

/** Returns what the loader can resolve to: a new deal, or a game saved in any phase. */
function listLoadResults(deal) {
  const flips = (...positions) =>
    positions.map((position) => ({ type: 'flip', position, time: 0 }));
  const logs = {
    oneFaceUp: flips(0),
    evaluating: flips(0, 2),
    unmatched: flips(0, 2),
    swapping: flips(0, 2),
    matched: flips(0, 1),
    idle: flips(0, 1),
    hinting: [{ type: 'hint', position: 0, time: 0 }],
  };
  const saved = Object.entries(logs).map(([phase, entries]) =>
    restoreState({ deal, entries, phase, playTime: 0 }),
  );
  return [createGameState(deal), ...saved];
}

function walk(deal, untilTap) {
  const flips = deal.cards.flatMap((_, position) =>
    [false, true].map((byComputer) => ({ type: 'FLIP', position, byComputer })),
  );
  const commands = [
    { type: 'DEAL', deal },
    ...flips,
    // The taps come later than the other events, so that they do not count as double taps.
    ...deal.cards.map((_, position) => ({ type: 'TAP', position, now: 1000 })),
    ...'OPEN RETRY START HINT PUT_BACK CONTINUE PAUSE RESUME REVIEW CLOSE RESULT'
      .split(' ')
      .map((type) => ({ type })),
  ];
  const answers = [
    ...listLoadResults(deal).map((output) => ({ type: LOADED, output })),
    { type: 'xstate.error.actor.load' },
  ];
  const timers = (snapshot) =>
    getNextTransitions(snapshot)
      .filter(({ delay }) => delay)
      .map(({ eventType }) => ({ type: eventType }));
  const fresh = createActor(gameMachine, { input: { untilTap } }).getSnapshot();
  const map = getAdjacencyMap(gameMachine, {
    fromState: fresh,
    events: (snapshot) =>
      [...commands, ...timers(snapshot), ...(snapshot.matches('loading') ? answers : [])].map(
        (event) => ({ now: 0, ...event }),
      ),
    serializeState,
  });
  return Object.values(map).flatMap(({ state, transitions }) =>
    Object.values(transitions).map(({ event, state: after }) => ({ before: state, event, after })),
  );
}

function expectCanEnd(walked) {
  const sources = new Map(walked.map(({ before }) => [serializeState(before), []]));
  for (const { before, event, after } of walked) {
    if (!['DEAL', 'OPEN'].includes(event.type))
      sources.get(serializeState(after)).push(serializeState(before));
  }
  const canEnd = new Set([...sources.keys()].filter((state) => /gameOver|outOfHearts/.test(state)));
  for (const state of canEnd) sources.get(state).forEach((source) => canEnd.add(source));
  expect(canEnd.size).toBe(sources.size);
}

test.each([
  ['three equal answers', [[1, 3, 5]]],
  ['two equal answers', [[1, 5]]],
  ['two equal first sides', [[2, 4]]],
])('no game with %s can get stuck', (_, copies) => {
  const walked = walk(createOrderedDeal(3, { copies }), false);
  expect(walked.filter(({ before, event, after }) => findViolation(before, event, after))).toEqual(
    [],
  );
  expectCanEnd(walked);
});

describe.each([2, 3])('every reachable state of a game of %i pairs', (pairs) => {
  const seatings = [
    ['person'],
    ['person', 'hard'],
    ['easy', 'person'],
    ['person', 'person', 'person'],
  ];
  // A look at the cards comes before play, so it need not be crossed with how a miss ends.
  const walks = seatings.flatMap((seats) => [
    walk(createOrderedDeal(pairs, { seats }), false),
    walk(createOrderedDeal(pairs, { seats, look: 'first' }), true),
  ]);
  // Open cards, of which two answers are equal.
  walks.push(
    walk(
      createOrderedDeal(pairs, { look: 'open', copies: [[1, 3]], seats: seatings[pairs - 2] }),
      false,
    ),
  );
  // Levels. Three pairs are walked only after a look, because each set of seen cards is a state.
  const level = { hasHearts: true, hasSwaps: true, noHints: true };
  walks.push(
    walk(createOrderedDeal(pairs, { ...level, look: 'first' }), false),
    walk(createOrderedDeal(2, { ...level, look: pairs === 3 ? 'first' : undefined }), true),
  );
  const steps = walks.flat();

  test('every state and every transition is reached', () => {
    const leaves = STATES.filter(({ type }) => type === 'atomic').map(({ key }) => key);
    expect(
      new Set(steps.map(({ after: { value } }) => value.playing ?? value.gameOver ?? value)),
    ).toEqual(new Set(leaves));
    const taken = steps.flatMap(({ before, event }) =>
      gameMachine.getTransitionData(before, event),
    );
    const all = STATES.flatMap(({ transitions }) => transitions.map(({ id }) => id));
    expect(new Set(taken.map(getTransitionId))).toEqual(new Set(all));
  });

  test('no step breaks a rule', () => {
    expect(
      new Set(steps.map(({ before, event, after }) => findViolation(before, event, after))),
    ).toEqual(new Set([undefined]));
  });

  test('the game can end from everywhere, without a new deal', () => {
    walks.forEach(expectCanEnd);
  });
});

// The rules do not depend on the size, so the smallest, the default and the largest board suffice.
describe.each([2, 8, 32])('random play on %i pairs', (pairs) => {
  const step = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.record({
        type: fc.constantFrom('FLIP', 'TAP'),
        position: fc.integer({ min: -1, max: pairs * 2 }),
      }),
    },
    { weight: 4, arbitrary: fc.record({ type: fc.constant('twin') }) },
    {
      weight: 8,
      arbitrary: fc.record({
        type: fc.constant('wait'),
        ms: fc.constantFrom(7, 100, 150, 250, 1150),
      }),
    },
    {
      weight: 5,
      arbitrary: fc.record({
        type: fc.constantFrom('HINT', 'PUT_BACK', 'CONTINUE', 'PAUSE', 'RESUME', 'RESUME'),
      }),
    },
    { weight: 1, arbitrary: fc.record({ type: fc.constantFrom('DEAL', 'CONTINUE', 'RESUME') }) },
  );
  const seats = fc.constantFrom(
    ['person'],
    ['person'],
    ['person', 'medium'],
    Array(4).fill('person'),
  );

  function expectRestorable(game) {
    if (game.snapshot.hasTag('ended')) return;
    const saved = createSavedLog(game.snapshot, game.session.now());
    const stored = JSON.parse(
      JSON.stringify(addVersion(tabGameFormat, { game: createSavedGame(saved.deal, saved) })),
    );
    const {
      stopwatch,
      savedIn = 'ready',
      ...board
    } = restoreState(parseStored(tabGameFormat, stored).value.game);
    expect(game.state).toMatchObject(board);
    expect([savedIn, stopwatch]).toEqual([saved.phase, { banked: saved.playTime, since: null }]);
  }

  test('breaks no rule, and its saved log gives the same board, moves and time at any moment', () => {
    const steps = fc.array(step, { maxLength: 90, size: 'max' });
    const property = fc.property(
      fc.string(),
      seats,
      fc.boolean(),
      fc.constantFrom({}, { look: 'open' }, { hasHearts: true, hasSwaps: true }),
      steps,
      (seed, seats, untilTap, rules, steps) => {
        const deal = createSeededDeal(pairs, seed, { seats, ...rules });
        const game = startGame(deal, { untilTap });
        let before = game.snapshot;
        const violations = [];
        game.session.actor.system.inspect(({ type, actorRef, event, snapshot }) => {
          if (type !== '@xstate.snapshot' || actorRef !== game.session.actor) return;
          violations.push(findViolation(before, event, snapshot));
          before = snapshot;
        });
        for (const { type, ms, position } of steps) {
          const found = countFoundPairs(game.state);
          if (type === 'wait') game.wait(ms);
          else if (type === 'twin')
            game.flip(
              findTwin(deal.cards, game.state.faceUp[0] ?? game.state.owners.indexOf(null)),
            );
          else game.send(type, { position, deal });
          if (type !== 'DEAL') expect(countFoundPairs(game.state)).toBeGreaterThanOrEqual(found);
          expectRestorable(game);
        }
        expect(violations.filter(Boolean)).toEqual([]);
      },
    );
    fc.assert(property, { seed: pairs, numRuns: 20 });
  });
});

test('a damaged log is kept up to its first impossible step', () => {
  const entries = [0, 1, 2, 0, 3].map((position) => ({ type: 'flip', position, time: 0 }));
  const state = restoreState({ deal: createOrderedDeal(3), entries, phase: 'idle', playTime: 0 });
  expect([state.savedIn, state.faceUp, countFoundPairs(state)]).toEqual(['oneFaceUp', [2], 1]);
});
