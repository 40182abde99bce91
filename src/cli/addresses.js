/**
 * Returns the start-up message, which lists the URLs at which the server can be reached.
 * @param {string} host The value of --host.
 * @param {import('node:net').AddressInfo} bound
 * @param {ReturnType<typeof import('node:os').networkInterfaces>} interfaces
 * @returns {string}
 */
export function describeAddresses(host, { address, port }, interfaces) {
  const formatUrl = (/** @type {string} */ name) =>
    `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;
  if (address !== '0.0.0.0' && address !== '::') return `Memory Match is at ${formatUrl(host)}`;

  const reachable = Object.values(interfaces)
    .flatMap((list) => list ?? [])
    // Browsers cannot open a link-local IPv6 address, which is one with a scope id.
    .filter((entry) => !entry.internal && !entry.scopeid)
    .filter((entry) => entry.family === 'IPv4' || address === '::')
    .map((entry) => `  ${formatUrl(entry.address)}`);
  const otherLines = reachable.length
    ? [
        'Other devices on this network can use:',
        ...reachable,
        'To share links, open that address yourself.',
      ]
    : ['This computer is not on a network, so no other device can reach it.'];
  return [`Memory Match is at ${formatUrl('localhost')}`, ...otherLines].join('\n');
}
