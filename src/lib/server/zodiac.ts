const DARK = '#2b2150';

type Badge = [background: string, shapePath: string, symbolColour: string, symbolPath: string];

// Fluent draws all twelve signs on the same purple tile. These replacements differ in shape as
// well as in colour, so that colour-blind players can tell them apart.
const BADGES: Record<string, Badge> = {
  aries: ['#e03a22', 'M2 4h28L16 30z', '#fff', 'M11 12C8 6 16 5 16 21c0-16 8-15 5-9'],
  taurus: [
    '#0b6b3a',
    'M16 2a14 14 0 1 0 .1 0z',
    '#fff',
    'M9 9c4 0 2 5 7 5s3-5 7-5m-7 5a5 5 0 1 0 .1 0',
  ],
  gemini: ['#ffd23f', 'M4 4h24v24H4z', DARK, 'M9 9q7 3 14 0M9 23q7-3 14 0m-10-1V11m6 0v11'],
  cancer: [
    '#8fd8ff',
    'M11 7h10a9 9 0 0 1 0 18H11a9 9 0 0 1 0-18',
    DARK,
    'M10 12a2.5 2.5 0 1 0 .1 0q7-4 14 1m-2 7a2.5 2.5 0 1 0-.1 0q-7 4-14-1',
  ],
  leo: [
    '#ff9f1c',
    'm16 1 4 5 7-1-1 7 5 4-5 4 1 7-7-1-4 5-4-5-7 1 1-7-5-4 5-4-1-7 7 1z',
    DARK,
    'M12 16a2.5 2.5 0 1 0 2 1C9 7 24 7 20 16s1 7 2 5',
  ],
  virgo: [
    '#ffb3d9',
    'M9 9a7 7 0 0 1 14 0 7 7 0 0 1 0 14 7 7 0 0 1-14 0A7 7 0 0 1 9 9',
    DARK,
    'M8 11q2 0 2 3v6-6c0-4 4-4 4 0v6-6c0-4 4-4 4 0v4q0 4 4 5m-4-7c6-6 7 5-1 7',
  ],
  libra: ['#1c6fe0', 'M16 2 31 28H1z', '#fff', 'M9 25h14M9 21h4a4 4 0 1 1 6 0h4'],
  scorpio: [
    DARK,
    'M3 3h26v11q0 11-13 16Q3 25 3 14z',
    '#fff',
    'M7 9q2 0 2 3v7-7c0-4 4.5-4 4.5 0v7-7c0-4 4.5-4 4.5 0v4q0 3 5 3l-2-2 2 2-2 2',
  ],
  sagittarius: ['#8d4fd8', 'm16 1 15 15-15 15L1 16z', '#fff', 'm11 21 9-9h-5 5v5m-8-1 4 4'],
  capricorn: [
    '#8a5226',
    'M10 2h12v8h8v12h-8v8H10v-8H2V10h8z',
    '#fff',
    'M8 12q3-1 3 7c2-11 5-9 5-3s7 6 7 2-6-4-6 1q0 4-3 4',
  ],
  aquarius: [
    '#20c4b0',
    'M16 1 7 13a11 11 0 1 0 18 0z',
    DARK,
    'm9 18 4-3 1 3 4-3 1 3 4-3M9 24l4-3 1 3 4-3 1 3 4-3',
  ],
  pisces: [
    '#b5e34a',
    'M1 16C5 3 19 3 24 13l7-6v18l-7-6C19 29 5 29 1 16',
    DARK,
    'M9 11q4 5 0 10m8-10q-4 5 0 10m-8-5h8',
  ],
};

/** Returns the content of a 32×32 SVG, or undefined if the icon is not a sign of the zodiac. */
export function drawZodiacSign(icon: string): string | undefined {
  if (!Object.hasOwn(BADGES, icon)) return undefined;
  const [background, shapePath, symbolColour, symbolPath] = BADGES[icon];
  return (
    '<g stroke-width="2" stroke-linecap="round" stroke-linejoin="round">' +
    `<path fill="${background}" stroke="${background}" d="${shapePath}"/>` +
    `<path fill="none" stroke="${symbolColour}" d="${symbolPath}"/></g>`
  );
}
