import type { Game } from '$lib/session/createGame';

/** These only move the focus or belong to a shortcut. */
const IDLE_KEYS = ['Tab', 'Shift', 'Control', 'Alt', 'Meta', 'CapsLock', 'Insert'];

/** Ends a miss that waits, at any tap or key. Gives the function that stops listening. */
export function continueOnInput(game: Game): () => void {
  const listening = new AbortController();
  // Before the target acts: the click that resumes a game must not also end its miss.
  const options = { signal: listening.signal, capture: true };
  const isOnControl = ({ target }: Event): boolean =>
    target instanceof Element && Boolean(target.closest('a, button'));
  // A card reports its own tap.
  document.addEventListener(
    'click',
    (event) => isOnControl(event) || game.offer({ type: 'CONTINUE' }),
    options,
  );
  document.addEventListener(
    'keydown',
    (event) => {
      const willClick = ['Enter', ' '].includes(event.key) && isOnControl(event);
      if (willClick || event.repeat || IDLE_KEYS.includes(event.key)) return;
      game.offer({ type: 'CONTINUE' });
    },
    options,
  );
  return () => listening.abort();
}
