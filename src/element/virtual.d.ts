declare module 'virtual:signs' {
  const art: import('../lib/decks/deck').Artwork[];
  export default art;
}
