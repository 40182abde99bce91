import type { SavedGame } from './savedGame';
import type { Series } from './series';

/** A flip is painted first. */
const SAVE_DELAY_MS = 60;

/** A browser that is killed says nothing, so a running clock is saved as it goes. */
const HEARTBEAT_MS = 1000;

/** Saves the game whenever it has changed, until it is won. Gives the function that stops it. */
export function autosave(game: Series, save: (progress: SavedGame) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function saveNow(): void {
    clearTimeout(timer);
    const snapshot = game.actor.getSnapshot();
    if (!game.setupOf(snapshot) || snapshot.matches('gameOver')) return;
    save(game.progress());
    if (snapshot.hasTag('clockRuns')) timer = setTimeout(saveNow, HEARTBEAT_MS);
  }

  const changes = game.actor.subscribe((snapshot) => {
    if (!snapshot.hasTag('clockRuns')) return;
    clearTimeout(timer);
    timer = setTimeout(saveNow, SAVE_DELAY_MS);
  });
  const listeners = [changes, game.actor.on('dealt', saveNow), game.actor.on('paused', saveNow)];
  return () => {
    clearTimeout(timer);
    listeners.forEach((listener) => listener.unsubscribe());
  };
}
