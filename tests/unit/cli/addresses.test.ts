import { expect, test } from 'vitest';
import { describeAddresses } from '../../../src/cli/addresses.js';

test('a server that listens on every interface prints the addresses that other devices can use', () => {
  const lo = [{ address: '127.0.0.1', family: 'IPv4', internal: true }];
  const wifi = [
    { address: '192.0.2.7', family: 'IPv4', internal: false },
    { address: 'fe80::1', family: 'IPv6', internal: false, scopeid: 2 },
    { address: '2001:db8::7', family: 'IPv6', internal: false, scopeid: 0 },
  ];
  const urls = (host, address) =>
    describeAddresses(host, { address, port: 81 }, { lo, wifi }).match(/http\S+/g);
  const [here, there] = ['http://localhost:81/', 'http://192.0.2.7:81/'];
  expect(urls('localhost', '127.0.0.1')).toEqual([here]);
  expect(urls('0.0.0.0', '0.0.0.0')).toEqual([here, there]);
  expect(urls('::', '::')).toEqual([here, there, 'http://[2001:db8::7]:81/']);
  expect(describeAddresses('0.0.0.0', { address: '0.0.0.0', port: 81 }, { lo })).toContain(
    'not on a network',
  );
});
