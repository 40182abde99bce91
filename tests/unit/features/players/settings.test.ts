import { expect, test } from 'vitest';
import {
  getSizeSettings,
  listExtraSizes,
  settingsFormat,
} from '$lib/features/players/settingsFormat';
import { parseStored } from '$lib/storage/format';

test('only a size that is no difficulty replaces the extra size', () => {
  expect(getSizeSettings('6x4')).toStrictEqual({ size: '6x4', extraSize: '6x4' });
  expect(getSizeSettings('4x4')).toStrictEqual({ size: '4x4' });
  expect(getSizeSettings('whole')).toStrictEqual({ size: 'whole' });
});

test('a size that was chosen with version 2 becomes the extra size', () => {
  const migrate = (size) => parseStored(settingsFormat, { version: 2, size }).value.extraSize;
  expect([migrate('3x2'), migrate('4x4')]).toEqual(['3x2', undefined]);
});

test('a size reached with Bigger has a tile beside the size from Settings', () => {
  expect(listExtraSizes({ size: '4x2', extraSize: '3x2' })).toEqual(['3x2', '4x2']);
  expect(listExtraSizes({ size: '3x2', extraSize: '3x2' })).toEqual(['3x2']);
  expect(listExtraSizes({ size: '4x4' })).toEqual([]);
});
