declare module 'virtual:chart-sources' {
  const sources: Record<string, import('./source').Source>;
  export default sources;
}
