import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { composeAccents, needsExtendedFont } from '$lib/i18n/fonts';

test('Nunito covers every letter that needs the extended font', () => {
  const rules = readFileSync('src/fonts.css', 'utf8').match(/font-family: Nunito;[^}]*/g);
  const ranges = [...rules.join().matchAll(/U\+(\w+)(?:-(\w+))?/g)].map(([, from, to = from]) =>
    [from, to].map((hex) => parseInt(hex, 16)),
  );
  const lacking = Array.from({ length: 0x2000 }, (_, code) => code)
    .filter((code) => !ranges.some(([from, to]) => from <= code && code <= to))
    .map((code) => String.fromCodePoint(code))
    .filter(needsExtendedFont);
  expect(lacking.join('')).toBe('');
  expect(['Việt', 'łza', 'grün'].map(needsExtendedFont)).toEqual([true, true, false]);
});

test('a Latin letter is joined with its separate accents, and no other character changes', () => {
  expect(composeAccents('quả bưởi grün'.normalize('NFD'))).toBe('quả bưởi grün');
  expect(composeAccents('\ufa19 \u212b')).toBe('\ufa19 \u212b');
});
