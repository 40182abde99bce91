// scripts/chartSources.ts generates this module at build time.
declare module 'virtual:chart-sources' {
  const sources: Record<string, import('./model').CodeExcerpt[]>;
  export default sources;
}
