declare module 'virtual:signs' {
  const art: [englishName: string, icon: string, body: string][];
  export default art;
}

declare module 'virtual:german' {
  const pack: import('./wording.svelte').Pack;
  export default pack;
}
