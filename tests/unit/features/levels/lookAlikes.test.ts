import { expect, test } from 'vitest';
import { LANGUAGES } from '$messages/languages';
import { buildFamily } from '$lib/server/art';
import { FAMILY_ICONS } from '$lib/server/icons';
import { isOnDemand } from '../../../../src/service-worker/paths';

const families = Object.keys(FAMILY_ICONS).map(buildFamily);
const pictures = families.flat();

test('each family has eight pictures, and no drawing is used twice', () => {
  for (const family of families) expect(family).toHaveLength(8);
  expect(new Set(pictures.map(({ body }) => body)).size).toBe(pictures.length);
});

test.each(Object.keys(LANGUAGES))('every look-alike has a name of its own in %s', (language) => {
  const names = pictures.map(({ names }) => names[language].toLowerCase());
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test('the families are cached with the site, so that their levels work offline', () => {
  expect(isOnDemand('/art/families/cats.json')).toBe(false);
});
