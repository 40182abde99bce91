import { setMaxListeners } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PictureLoader } from '../../../src/element/pictureLoader';
import { createDeckFromFaces } from '$lib/decks/deck';

// Node warns of more than ten listeners on one signal; a browser does not.
setMaxListeners(0);

/** How the host answers its n-th request: `[event, after ms]`, or not at all. */
let answer;

beforeEach(() => {
  let requests = 0;
  vi.useFakeTimers();
  vi.stubGlobal(
    'Image',
    class {
      removeAttribute() {}
      set src(address) {
        const [type, ms] = answer(requests++, address) ?? [];
        if (type) setTimeout(() => this[`on${type}`]({ type }), ms);
      }
    },
  );
});

afterEach(() => (vi.useRealTimers(), vi.unstubAllGlobals()));

/** Returns how many pairs were loaded, and after how many seconds. */
async function draw(listed, count, loader = new PictureLoader()) {
  const deck = createDeckFromFaces(
    'remote',
    Array.from({ length: listed }, (_, n) => ({ picture: `${n}.jpg` })),
  );
  const start = Date.now();
  const drawing = loader
    .loadPairs(deck, count, new AbortController().signal)
    .then(({ hand }) => [hand.length, (Date.now() - start) / 1000]);
  await vi.runAllTimersAsync();
  return drawing;
}

test('two hundred hanging pictures are given up after 15 s', async () => {
  answer = () => undefined;
  expect(await draw(200, 8)).toEqual([0, 15]);
});

test('slow pictures are awaited while they keep arriving', async () => {
  answer = (request) => ['load', 4000 * Math.ceil((request + 1) / 6)];
  expect(await draw(32, 32)).toEqual([32, 24]);
});

test('a lone hanging picture is replaced, and is not asked for again', async () => {
  const loader = new PictureLoader();
  let hanging;
  answer = (_, address) => ((hanging ??= address) === address ? undefined : ['load', 1000]);
  expect([await draw(9, 8, loader), await draw(9, 8, loader)]).toEqual([
    [8, 17],
    [8, 0],
  ]);
});

test('pictures that failed are tried again at the next deal', async () => {
  const loader = new PictureLoader();
  answer = (request) => [request < 2 || request >= 8 ? 'load' : 'error', 1000];
  expect([await draw(8, 8, loader), await draw(8, 8, loader)]).toEqual([
    [2, 1],
    [8, 1],
  ]);
});
