declare module 'virtual:signs' {
  const art: [englishName: string, icon: string, body: string][];
  export default art;
}

declare module 'virtual:german' {
  const pack: import('./translator.svelte').LanguagePack;
  export default pack;
}
