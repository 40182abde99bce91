import { expect, test } from 'vitest';
import { buildArt } from '$lib/server/art';
import { ICON_IDS } from '$lib/server/icons';
import { createPersonSeats } from '$lib/game/seats';
import { findPlayerIcon, getSeatAppearances } from '$lib/board/seatAppearance';
import { assignSeat, listSeatedIds } from '$lib/features/players/roster';

const [mia, leo, ada] = ['mia', 'leo', 'ada'].map((id) => ({ id, name: id, picture: 'animals/2' }));
const roster = { players: [mia, leo, ada] };

test('the other players fill the seats, and a guest replaces a removed player', () => {
  expect(listSeatedIds('leo', roster)).toEqual(['mia', 'ada', '']);
  const seated = { leo: ['gone', 'mia', ''] };
  expect(listSeatedIds('leo', { ...roster, seated })).toEqual(['', 'mia', '']);
});

test('no player has two seats', () => {
  expect(assignSeat(['mia', 'ada', ''], 0, 'ada')).toEqual(['ada', 'mia', '']);
  expect(assignSeat(['mia', 'ada', ''], 0, '')).toEqual(['', 'ada', '']);
});

test('a guest gets a picture that no seated player has', () => {
  const named = { seated: [leo], pictureUrl: findPlayerIcon };
  const appearances = getSeatAppearances(
    createPersonSeats(3),
    { iconUrl: String, names: ['', '', 'Bo'], named },
    String,
  );
  expect(appearances.map(({ name, picture }) => `${name} ${picture}`)).toEqual([
    'leo frog',
    'seat0 fox',
    'Bo panda',
  ]);
});

test('the icons of the seats are the stickers that they stand for', () => {
  const art = buildArt('animals');
  for (const face of [0, 1, 2, 31])
    expect(ICON_IDS.get(findPlayerIcon(`animals/${face}`))).toBe(art[face].icon);
});
