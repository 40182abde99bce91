import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BOUNCE_MS, createScanner } from '$lib/board/scanning/scanner';

const PACE = 1000;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Row 2 is found, and row 3 has one card left. */
function scan(mode) {
  const scene = {
    name: 'play',
    groups: [
      { target: 'row 1', items: ['a', 'b'] },
      { target: 'row 2', items: [] },
      { target: 'row 3', items: ['c'] },
      { target: 'buttons', items: ['Pause', 'Restart'] },
    ],
  };
  const seen = { scene, at: undefined, activated: [] };
  const scanner = createScanner(
    {
      read: () => scene,
      highlight: (cursor) => (seen.at = cursor?.kind === 'back' ? 'back' : cursor?.target),
      activate: (target) => seen.activated.push(target),
    },
    mode,
    PACE,
  );
  scanner.resume();
  const next = () => (vi.advanceTimersToNextTimer(), seen.at);
  const press = (which) => (
    vi.advanceTimersByTime(BOUNCE_MS.choose),
    scanner.press(which),
    seen.at
  );
  return { scanner, seen, next, press };
}

test('one switch cycles through the rows that have cards, then through a row and its back step', () => {
  const { seen, next, press } = scan('oneSwitch');
  expect([seen.at, next(), next(), next()]).toEqual(['row 1', 'c', 'buttons', 'row 1']);
  expect([press('step'), next(), next(), next()]).toEqual(['a', 'b', 'back', 'a']);
  expect([next(), next(), press('choose')]).toEqual(['b', 'back', 'row 1']);
  expect(seen.activated).toEqual([]);
  expect([press('choose'), next(), press('choose')]).toEqual(['a', 'b', 'row 1']);
  expect(seen.activated).toEqual(['b']);
});

test('the highlight keeps the chosen pace, and stays longer on a first step', () => {
  const { next } = scan('oneSwitch');
  const start = Date.now();
  const times = [1, 2].map(() => (next(), Date.now() - start));
  expect(times).toEqual([PACE + BOUNCE_MS.choose, 2 * PACE + BOUNCE_MS.choose]);
});

test('with two switches nothing moves by itself', () => {
  const { seen, press } = scan('twoSwitches');
  expect(vi.getTimerCount()).toBe(0);
  expect(['step', 'step', 'choose', 'choose'].map(press)).toEqual([
    'c',
    'buttons',
    'Pause',
    'row 1',
  ]);
  expect(seen.activated).toEqual(['Pause']);
});

test.each([
  ['choose', 'a'],
  ['step', 'c'],
])('a quickly repeated %s acts once', (which, at) => {
  const { scanner, seen } = scan('twoSwitches');
  scanner.press(which);
  vi.advanceTimersByTime(BOUNCE_MS[which] - 1);
  scanner.press(which);
  expect([seen.at, seen.activated]).toEqual([at, []]);
});

test('the highlight stays after a change, unless its target or the scene is gone', () => {
  const { scanner, seen, press } = scan('twoSwitches');
  const after = (change) => (change(), scanner.refresh(), seen.at);
  press('step');
  expect(after(() => (seen.scene.groups[0].items = []))).toBe('c');
  expect(after(() => (seen.scene.groups[2].items = []))).toBe('buttons');
  press('choose');
  expect(after(() => (seen.scene.name = 'paused'))).toBe('buttons');
});

test('a paused scanner has no timer, and a press only resumes it', () => {
  const { scanner, seen, press } = scan('oneSwitch');
  scanner.pause();
  scanner.refresh();
  expect([seen.at, vi.getTimerCount()]).toEqual([undefined, 0]);
  expect(press('choose')).toBe('row 1');
});
