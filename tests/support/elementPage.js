/** Publishes a plain HTML page that loads the element, and gives its address. */
export function elementPage(host, body) {
  host.pages['/host/page.html'] = `<!doctype html>
    <html lang="en">
      <meta name="viewport" content="width=device-width" />
      <title>A host</title>
      <link rel="icon" href="data:," />
      <main><h1>A host</h1>${body}</main>
      <script type="module" src="${host.url}qp-memory.wc.js"></script>
    </html>`;
  return new URL('/host/page.html', host.url).href;
}
