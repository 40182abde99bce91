import { SimulatedClock } from 'xstate';
import { dealCards } from '../../src/lib/game/deal';
import { phaseOf } from '../../src/lib/game/phase';
import { createSeries } from '../../src/lib/session/series';

/** On a board without equal answers. */
export const twinOf = (cards, position) => cards.indexOf(cards[position] ^ 1);

export const candidates = (count) =>
  Array.from({ length: count }, (_, pair) => ({ pair, keys: [] }));

export function dealOf(cards, rest = {}) {
  return {
    deck: 'animals',
    seed: 's',
    cards,
    seats: ['person'],
    firstSeat: 0,
    ranked: true,
    ...rest,
  };
}

/** Twins lie side by side: positions 0 and 1, 2 and 3, and so on. */
export const inOrder = (pairs, rest = {}) => dealOf([...Array(pairs * 2).keys()], rest);

export const seeded = (pairs, seed, rest = {}) =>
  dealOf(dealCards(candidates(40), pairs, seed), { seed, ...rest });

export function logOf(deal, flips) {
  const entries = flips.map((flip, index) => ({
    ...(typeof flip === 'number'
      ? { type: 'flip', position: flip }
      : { type: 'hint', position: flip.hint }),
    time: index * 1000,
  }));
  return { deal, entries };
}

/** Every delay is a multiple of this. One long step would fire only the first of chained timers. */
const STEP_MS = 50;

/** A game as it is saved before its first move. */
export function savedOf(deal, rest = {}) {
  return {
    id: 'a',
    deal,
    entries: [],
    phase: 'ready',
    playTime: 0,
    revision: 0,
    size: 'whole',
    ...rest,
  };
}

const deck = { id: 'animals', pairs: Array(40), candidates: candidates(40) };
export const setupOf = (deal, rest = {}) => ({ deck, game: savedOf(deal, rest) });

/** A started game on a simulated clock. Without a `load` of its own, it loads for ever. */
export function sitDown(deal, options = {}) {
  const clock = new SimulatedClock();
  const session = createSeries({ clock, load: () => new Promise(() => {}), ...options });
  const news = [];
  session.actor.on('*', ({ type }) => news.push(type));
  session.actor.start();
  if (deal) session.send({ type: 'DEAL', deal, setup: setupOf(deal, options.occasion) });
  const game = {
    session,
    news,
    get snapshot() {
      return session.actor.getSnapshot();
    },
    get table() {
      return game.snapshot.context;
    },
    get phase() {
      return phaseOf(game.snapshot);
    },
    send: (type, rest = {}) => session.send({ type, ...rest }),
    flip: (...positions) => positions.forEach((position) => game.send('FLIP', { position })),
    wait(ms) {
      for (let left = ms; left > 0; left -= STEP_MS) clock.increment(Math.min(left, STEP_MS));
    },
    /** Turns two cards and lets the move play out. */
    move(first, second = twinOf(game.table.deal.cards, first)) {
      game.flip(first, second);
      game.wait(150);
      game.wait(game.phase === 'matched' ? 100 : 1000);
    },
  };
  return game;
}

/** How to get from a fresh two-pair deal in order to each phase. */
export const WAYS_TO = {
  ready: () => {},
  oneFaceUp: (game) => game.flip(0),
  evaluating: (game) => game.flip(0, 2),
  unmatched: (game) => (game.flip(0, 2), game.wait(150)),
  matched: (game) => (game.flip(0, 1), game.wait(150)),
  idle: (game) => game.move(0),
  hinting: (game) => game.send('HINT'),
  paused: (game) => (game.flip(0), game.send('PAUSE')),
  gameOver: (game) => (game.move(0), game.move(2), game.wait(800)),
};

export const allows = (snapshot, command) => snapshot.can({ ...command, now: 0 });
