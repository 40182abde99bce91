import { expect, test } from 'vitest';
import { buildArt } from '$lib/server/art';
import { ICON_IDS } from '$lib/server/fluent';
import { people } from '$lib/game/seats';
import { iconOf, playersOf } from '$lib/board/seatAppearance';
import { reseated, seatedWith } from '$lib/features/players/seating';

const [mia, leo, ada] = ['mia', 'leo', 'ada'].map((id) => ({ id, name: id, picture: 'animals/2' }));
const roster = { players: [mia, leo, ada] };

test('the host sits first, and a seat whose player is gone is a guest’s', () => {
  expect(seatedWith('leo', roster)).toEqual(['mia', 'ada', '']);
  const seated = { leo: ['gone', 'mia', ''] };
  expect(seatedWith('leo', { ...roster, seated })).toEqual(['', 'mia', '']);
});

test('nobody sits twice', () => {
  expect(reseated(['mia', 'ada', ''], 0, 'ada')).toEqual(['ada', 'mia', '']);
  expect(reseated(['mia', 'ada', ''], 0, '')).toEqual(['', 'ada', '']);
});

test('a guest looks like no player at the table', () => {
  const named = { seated: [leo], pictureUrl: iconOf };
  const looks = playersOf(people(3), { iconUrl: String, names: ['', '', 'Bo'], named }, String);
  expect(looks.map(({ name, picture }) => `${name} ${picture}`)).toEqual([
    'leo frog',
    'seat0 fox',
    'Bo panda',
  ]);
});

test('the icons of the seats are the stickers that they stand for', () => {
  const art = buildArt('animals');
  for (const face of [0, 1, 2, 31])
    expect(ICON_IDS.get(iconOf(`animals/${face}`))).toBe(art[face].icon);
});
