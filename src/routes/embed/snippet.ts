/** Returns the HTML to paste. Its style hides the fallback text while the script is loading. */
export function writeEmbedSnippet(file: string, fallback: string): string {
  return `<style>
  qp-memory:not(:defined) { animation: qp-memory-wait 2s }
  @keyframes qp-memory-wait { from, to { visibility: hidden } }
</style>
<qp-memory dimension="4">${fallback}</qp-memory>
<script type="module" src="${file}"></script>`;
}
