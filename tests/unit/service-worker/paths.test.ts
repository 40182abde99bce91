import { expect, test } from 'vitest';
import { listPathsToPrecache } from '../../../src/service-worker/paths';

test('a new release precaches the common files, and the on-demand files that were used', () => {
  const [assets, chunks] = ['/_app/immutable/assets', '/_app/immutable/chunks'];
  const usual = ['/', '/art/food.json', `${chunks}/a.js`, `${assets}/fredoka-latin.a.woff2`];
  const used = (hash) => [
    '/lang/uk.json',
    '/pictures/7.json',
    `${assets}/nunito-cyrillic.${hash}.woff2`,
    `${chunks}/rare-workbook.${hash}.js`,
  ];
  const unused = [
    ...['/lang/de.json', '/pictures/8.json', '/qp-memory.uk.json', '/standalone.json'],
    ...[`${assets}/baloo-arabic.a.woff2`, `${chunks}/rare-inspector.a.js`],
  ];
  const all = [...usual, ...used('new'), ...unused];
  expect(listPathsToPrecache(all, [])).toEqual(usual);
  expect(listPathsToPrecache(all, [...used('O-l_d'), '/gone.json'])).toEqual([
    ...usual,
    ...used('new'),
  ]);
});
