const CHANNEL = 'memory-match:decks';

export function announceDeckChange(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** Calls back after any tab, this one too, has changed a deck. Gives the way to stop. */
export function onDecksChanged(listener: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = () => listener();
  // A page that comes back from the browser's history has heard nothing meanwhile.
  const onReturn = ({ persisted }: PageTransitionEvent): unknown => persisted && listener();
  addEventListener('pageshow', onReturn);
  return () => {
    channel.close();
    removeEventListener('pageshow', onReturn);
  };
}
