import { SimulatedClock } from 'xstate';
import { dealCards } from '../../src/lib/game/deal';
import { getPhase } from '../../src/lib/game/state';
import { createFullSession } from '../../src/lib/session/gameSession';

/** Returns the position of the matching card, on a board without equal answers. */
export const findTwin = (cards, position) => cards.indexOf(cards[position] ^ 1);

export const createCandidates = (count) =>
  Array.from({ length: count }, (_, pair) => ({ pair, keys: [] }));

export function createDeal(cards, rest = {}) {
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
export const createOrderedDeal = (pairs, rest = {}) =>
  createDeal([...Array(pairs * 2).keys()], rest);

export const createSeededDeal = (pairs, seed, rest = {}) =>
  createDeal(dealCards(createCandidates(40), pairs, seed), { seed, ...rest });

export function createLog(deal, flips) {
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
export function createSavedGame(deal, rest = {}) {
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

const deck = { id: 'animals', pairs: Array(40), candidates: createCandidates(40) };
export const createLoadedGame = (deal, rest = {}) => ({ deck, game: createSavedGame(deal, rest) });

/** Starts a session on a simulated clock. Without `deal` or `options.load`, it stays loading. */
export function startGame(deal, options = {}) {
  const clock = new SimulatedClock();
  const session = createFullSession({ clock, load: () => new Promise(() => {}), ...options });
  const emitted = [];
  session.actor.on('*', ({ type }) => emitted.push(type));
  session.actor.start();
  if (deal) session.deal(createLoadedGame(deal, options.saved));
  const game = {
    session,
    emitted,
    get snapshot() {
      return session.actor.getSnapshot();
    },
    get state() {
      return game.snapshot.context;
    },
    get phase() {
      return getPhase(game.snapshot);
    },
    send: (type, rest = {}) => session.send({ type, ...rest }),
    flip: (...positions) => positions.forEach((position) => game.send('FLIP', { position })),
    wait(ms) {
      for (let left = ms; left > 0; left -= STEP_MS) clock.increment(Math.min(left, STEP_MS));
    },
    /** Turns two cards and lets the move play out. */
    move(first, second = findTwin(game.state.deal.cards, first)) {
      game.flip(first, second);
      game.wait(150);
      game.wait(game.phase === 'matched' ? 100 : 1000);
    },
  };
  return game;
}

/** How to get from a fresh two-pair deal in order to each phase. */
export const STEPS_TO_PHASE = {
  ready: () => {},
  oneFaceUp: (game) => game.flip(0),
  evaluating: (game) => game.flip(0, 2),
  unmatched: (game) => (game.flip(0, 2), game.wait(150)),
  matched: (game) => (game.flip(0, 1), game.wait(150)),
  idle: (game) => game.move(0),
  swapping: (game) => {
    game.session.deal(createLoadedGame({ ...game.state.deal, hasSwaps: true }));
    game.move(0, 2);
  },
  hinting: (game) => game.send('HINT'),
  paused: (game) => (game.flip(0), game.send('PAUSE')),
  gameOver: (game) => (game.move(0), game.move(2), game.wait(800)),
};

export const canSend = (snapshot, command) => snapshot.can({ ...command, now: 0 });
