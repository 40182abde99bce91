import type { Game } from './createGame';

/** Pauses while the player is away. Gives the function that ends the watch. */
export function pauseWhenAway(game: Game, { resumes }: { resumes: boolean }): () => void {
  const watch = new AbortController();
  const isHidden = (): boolean => document.hidden || document.visibilityState === 'hidden';
  const pause = (): boolean => game.offer({ type: 'PAUSE' });
  const follow = (): void => {
    if (isHidden()) pause();
    else if (resumes) game.offer({ type: 'RESUME' });
  };
  document.addEventListener('visibilitychange', follow, watch);
  addEventListener('pagehide', pause, watch);
  addEventListener('pageshow', follow, watch);
  // The computer can open a game in a tab that is already hidden.
  const changes = game.actor.subscribe(() => isHidden() && pause());
  return () => {
    watch.abort();
    changes.unsubscribe();
  };
}
