import type { DelayName } from '$lib/game/setup';
import type { GameState } from '$lib/game/state';
import { autosave } from '$lib/session/gameStore';
import { createFullSession, type GameSession, pauseWhenHidden } from '$lib/session/gameSession';
import type { DealOptions } from '$lib/session/dealing';
import type { DealLink } from '$lib/session/link';
import { getNextSize } from './plan';
import { isPlayingSafe } from '$lib/game/computer';
import { readRecords, type Records } from '$lib/features/progress/records';
import { notices } from '$lib/ui/notices.svelte';
import { settings } from '$lib/features/players/settings.svelte';
import { getTabPlayerId, local } from '$lib/features/players/stores';
import type { SiteLoadedGame } from './otherDecks';
import { completeDeck, replayEarlyTaps } from './firstVisit';
import { gameStore } from './savedGames';
import { dealForPlayer, type openGame } from './openGame';
import { recordLoss, recordWin, type Rewards } from './recordWin';

/** How long the computer's miss stays face up when a person's miss waits for a tap. */
const COMPUTER_MISS_MS = 1500;
/** Long enough to read the explanation of why the computer missed on purpose. */
const DELIBERATE_MISS_MS = 2500;

function getDelay(name: DelayName, state: GameState): number | undefined {
  if (name !== 'missDelay') return undefined;
  const { missDelay } = settings.current;
  const delay = missDelay === 'tap' ? COMPUTER_MISS_MS : missDelay;
  return isPlayingSafe(state) ? Math.max(delay, DELIBERATE_MISS_MS) : delay;
}

function dealNext(previous: SiteLoadedGame, options: DealOptions): SiteLoadedGame {
  if (options.size === previous.game.size) {
    return dealForPlayer(previous, {
      ...options,
      size: getNextSize(previous.game, settings.current),
    });
  }
  // The player has chosen another size. It becomes their setting, unless a link set up the game.
  if (!options.isFromLink) settings.change({ size: options.size });
  return dealForPlayer(previous, options);
}

/** Connects a session to the site: saving, records, stickers and other tabs. */
export class SiteGame {
  readonly session: GameSession<DealLink, SiteLoadedGame>;
  records: Records = $state.raw({});
  /** What the latest win earned. */
  rewards: Rewards | undefined = $state.raw();

  constructor(load: typeof openGame) {
    const untilTap = settings.current.missDelay === 'tap';
    this.session = createFullSession({ load, dealNext, getDelay, untilTap });
  }

  /** Starts the game. Returns a function that pauses, saves and stops it. */
  start(): () => void {
    const { session } = this;
    const { actor } = session;
    const playerId = getTabPlayerId();
    // The game is saved once more when it stops, and by then the tab may have another player.
    const stopSaving = autosave(session, (game) => {
      if (getTabPlayerId() === playerId) gameStore.save(game);
    });
    const stopPausing = pauseWhenHidden(session, { shouldResume: false });
    actor.on('dealt', () => (this.records = readRecords(local)));
    actor.on('flipped', () => this.#saveDeckCopy());
    actor.on('hinted', () => this.#saveDeckCopy());
    actor.on('won', () => this.#handleWin());
    actor.on('lost', () => recordLoss(session.getLoaded()!.game));
    const firstLoad = actor.subscribe((snapshot) => {
      if (snapshot.matches('loading')) return;
      firstLoad.unsubscribe();
      replayEarlyTaps(session);
    });
    // The whole deck is fetched only after the first move, so that it does not delay that move.
    for (const type of ['matched', 'missed', 'paused'] as const) {
      actor.on(type, () => completeDeck(session));
    }
    const listeners = new AbortController();
    addEventListener('focus', () => this.#syncWithOtherTabs(), listeners);
    addEventListener('storage', () => this.#leaveIfWonElsewhere(), listeners);
    // Another tab may have chosen a larger size, for which Restart needs the whole deck.
    addEventListener('storage', () => completeDeck(session), listeners);
    actor.start();
    return () => {
      session.sendIfAllowed({ type: 'PAUSE' });
      listeners.abort();
      stopPausing();
      stopSaving();
      actor.stop();
    };
  }

  #handleWin(): void {
    const loaded = this.session.getLoaded()!;
    this.rewards = recordWin(this.session.actor.getSnapshot().context, loaded);
    // The game is over, so its copy of the deck can be deleted.
    if (loaded.deck.own) void import('./otherDecks').then(({ saveDealtDeck }) => saveDealtDeck());
    this.records = readRecords(local);
    // A reload after a win should open the next game, with the updated wins. After a level, planGame
    // chooses the next game.
    if (!loaded.game.level) gameStore.save(this.session.createNextGame().game);
  }

  /** Stores a copy of an own deck at the first flip or hint, so that edits cannot break the game. */
  #saveDeckCopy(): void {
    const { entries } = this.session.actor.getSnapshot().context;
    const { deck, game } = this.session.getLoaded()!;
    if (entries.length > 1 || !deck.own || game.packedDeck) return;
    void import('./otherDecks').then(({ saveDealtDeck }) => saveDealtDeck(deck.own));
  }

  #leaveIfWonElsewhere(): void {
    const id = this.session.getLoaded()?.game.id;
    const isOver = this.session.actor.getSnapshot().hasTag('ended');
    if (!id || isOver || !gameStore.readAll().finished.includes(id)) return;
    notices.add('wonElsewhere');
    this.session.open();
  }

  /** Loads this game again if another tab has played further in it. */
  #syncWithOtherTabs(): void {
    this.#leaveIfWonElsewhere();
    if (!this.session.actor.getSnapshot().matches('paused')) return;
    const { id, entries } = this.session.getSavedGame();
    const isBehind = gameStore
      .listUnfinished()
      .some((game) => game.id === id && game.entries.length > entries.length);
    if (isBehind) this.session.open({ game: id });
  }
}
