import type { GameState } from '$lib/game/state';
import { autosave } from '$lib/session/autosave';
import { createSeries, type Series } from '$lib/session/series';
import type { DealOptions } from '$lib/session/dealing';
import { pauseWhenAway } from '$lib/session/hiddenTab';
import type { DealLink } from '$lib/session/link';
import { sizeAfter } from './plan';
import { isPlayingSafe } from '$lib/game/computerStrategy';
import { readRecords, type Records } from '$lib/features/progress/records';
import { notices } from '$lib/ui/notices.svelte';
import { settings } from '$lib/features/players/settings.svelte';
import { local } from '$lib/features/players/stores';
import type { SiteSetup } from './foundDeck';
import { completeDeck, takeEarlyTap } from './firstVisit';
import { games } from './games';
import { dealOnSite, type openGame } from './openGame';
import { recordWin, type Winnings } from './recordWin';

/** The computer's miss, where a person's waits for a tap. */
const UNATTENDED_MISS_MS = 1500;
/** Long enough to read why the computer turned a card that it knew. */
const SAFE_MISS_MS = 2500;

function missDelay(table: GameState): number {
  const { missDelay } = settings.current;
  const delay = missDelay === 'tap' ? UNATTENDED_MISS_MS : missDelay;
  return isPlayingSafe(table) ? Math.max(delay, SAFE_MISS_MS) : delay;
}

function redeal(previous: SiteSetup, wish: DealOptions): SiteSetup {
  if (wish.size === previous.game.size) {
    return dealOnSite(previous, { ...wish, size: sizeAfter(previous.game, settings.current) });
  }
  // The next size up is the player's own choice, unless a link has set the game.
  if (!wish.isFromLink) settings.change({ size: wish.size });
  return dealOnSite(previous, wish);
}

function createSiteSeries(load: typeof openGame): Series<DealLink, SiteSetup> {
  const series = createSeries({
    load,
    redeal,
    untilTap: settings.current.missDelay === 'tap',
    delay: (name, table) => (name === 'missDelay' ? missDelay(table) : undefined),
  });
  async function restart(): Promise<void> {
    const { deck, game } = series.setupOf(series.actor.getSnapshot())!;
    // The faces of a first visit fill no larger board.
    if (game.size !== settings.current.size) await completeDeck(deck);
    series.restart();
  }
  return { ...series, restart };
}

/** The site as a host: it opens links and saved games, saves, and keeps the records. */
export class SiteGame {
  readonly game: Series<DealLink, SiteSetup>;
  records: Records = $state.raw({});
  /** By the latest win. */
  winnings: Winnings | undefined = $state.raw();

  constructor(load: typeof openGame) {
    this.game = createSiteSeries(load);
  }

  /** Gives the function that pauses, saves and stops. */
  start(): () => void {
    const { game } = this;
    const { actor } = game;
    const stopSaving = autosave(game, (progress) => games.save(progress));
    const stopWatching = pauseWhenAway(game, { resumes: false });
    const catchUp = (): void => this.#catchUp();
    const leaveIfWon = (): void => this.#leaveIfWon();
    actor.on('dealt', () => (this.records = readRecords(local)));
    actor.on('flipped', () => this.#keepDeck());
    actor.on('hinted', () => this.#keepDeck());
    const opening = actor.subscribe((snapshot) => {
      if (snapshot.matches('loading')) return;
      opening.unsubscribe();
      takeEarlyTap(game);
    });
    // The rest of the deck waits until the first flip has had the line to itself.
    for (const news of ['matched', 'missed', 'paused'] as const) {
      actor.on(news, () => completeDeck(game.setupOf(actor.getSnapshot())!.deck));
    }
    actor.on('won', () => this.#win());
    addEventListener('focus', catchUp);
    addEventListener('storage', leaveIfWon);
    actor.start();
    return () => {
      game.offer({ type: 'PAUSE' });
      removeEventListener('focus', catchUp);
      removeEventListener('storage', leaveIfWon);
      stopWatching();
      stopSaving();
      actor.stop();
    };
  }

  #win(): void {
    const snapshot = this.game.actor.getSnapshot();
    const setup = this.game.setupOf(snapshot)!;
    this.winnings = recordWin(snapshot.context, setup);
    // The copy of its deck has served.
    if (setup.deck.own) void import('./otherDecks').then(({ keepAsDealt }) => keepAsDealt());
    this.records = readRecords(local);
    // After a win it is the next deal that a reload should find, with the tally.
    games.save(this.game.nextSetup().game);
  }

  /** From its first move on, a game must outlive any edit of its deck. */
  #keepDeck(): void {
    const snapshot = this.game.actor.getSnapshot();
    const { deck, game } = this.game.setupOf(snapshot)!;
    if (snapshot.context.entries.length > 1 || !deck.own || game.packedDeck) return;
    void import('./otherDecks').then(({ keepAsDealt }) => keepAsDealt(deck.own!));
  }

  /** Another tab may win the game that lies here. */
  #leaveIfWon(): void {
    const snapshot = this.game.actor.getSnapshot();
    const id = this.game.setupOf(snapshot)?.game.id;
    if (!id || snapshot.matches('gameOver') || !games.stored().finished.includes(id)) return;
    notices.add('wonElsewhere');
    this.game.open();
  }

  /** Takes up what another tab has played of this game meanwhile. */
  #catchUp(): void {
    this.#leaveIfWon();
    if (!this.game.actor.getSnapshot().matches('paused')) return;
    const { id, entries } = this.game.progress();
    const isBehind = games
      .unfinished()
      .some((game) => game.id === id && game.entries.length > entries.length);
    if (isBehind) this.game.open({ game: id });
  }
}
