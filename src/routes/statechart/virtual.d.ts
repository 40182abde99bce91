declare module 'virtual:chart-sources' {
  const sources: Record<string, import('$lib/statechart/source').Source>;
  export default sources;
}
