import type { gameTexts } from '$messages/game';
import type { Seat } from '$lib/game/seats';
import type { MessageKey, Translate } from '$lib/i18n/translate';

export interface SeatAppearance {
  name: string;
  colour: string;
  picture: string;
}

/** The default for each seat. Every colour has enough contrast with white and with both themes. */
const GUESTS = [
  { name: 'seat0', icon: 'fox', sticker: 'animals/0', colour: '#c8500a' },
  { name: 'seat1', icon: 'frog', sticker: 'animals/2', colour: '#0b8459' },
  { name: 'seat2', icon: 'panda', sticker: 'animals/1', colour: '#b835b0' },
  { name: 'seat3', icon: 'whale', sticker: 'animals/31', colour: '#1673d1' },
] as const;

const COMPUTER = { name: 'computer', icon: 'robot', colour: '#1673d1' } as const;

export const PLAYER_ICONS: string[] = [...GUESTS, COMPUTER].map(({ icon }) => icon);

/** Returns the icon for a sticker that is one of `PLAYER_ICONS`. Its deck need not be loaded. */
export function findPlayerIcon(picture: string): string | undefined {
  return GUESTS.find(({ sticker }) => sticker === picture)?.icon;
}

/** What a host knows about the people who play. */
export interface SeatProfiles {
  /** Returns the URL of one of `PLAYER_ICONS`. */
  iconUrl: (icon: string) => string;
  /** The names that guests have typed, by seat. */
  names?: readonly string[];
  /** If the host has player profiles: the player in each seat, and the URL of a sticker. */
  named?: {
    seated: readonly ({ name: string; picture: string } | undefined)[];
    pictureUrl: (sticker: string) => string;
  };
}

export function getSeatAppearances(
  seats: readonly Seat[],
  { iconUrl, names = [], named }: SeatProfiles,
  t: Translate<MessageKey<typeof gameTexts>>,
): SeatAppearance[] {
  // Typed names apply only between people, since someone else may be playing the computer.
  const hasOnlyPeople = seats.every((seat) => seat === 'person');
  const seated = named?.seated.slice(0, hasOnlyPeople ? seats.length : 1) ?? [];
  const freeGuests = GUESTS.filter(
    ({ sticker }) => !seated.some((player) => player?.picture === sticker),
  );
  return seats.map((seat, index) => {
    if (seat !== 'person') {
      return { name: t(COMPUTER.name), colour: COMPUTER.colour, picture: iconUrl(COMPUTER.icon) };
    }
    const { colour } = GUESTS[index];
    const player = seated[index];
    const typedName = hasOnlyPeople ? names[index]?.trim() : '';
    if (named && player) {
      const name = player.name || (!index && typedName) || t('seat0');
      return { name, colour, picture: named.pictureUrl(player.picture) };
    }
    const guest = freeGuests.shift()!;
    return { name: typedName || t(guest.name), colour, picture: iconUrl(guest.icon) };
  });
}
