import type { gameTexts } from '$messages/game';
import type { Seat } from '$lib/game/seats';
import type { MessageKey, Translate } from '$lib/i18n/translate';

/** How a seat looks. */
export interface SeatAppearance {
  name: string;
  colour: string;
  picture: string;
}

/** Each colour carries white text, and stands out from both papers. */
const GUESTS = [
  { name: 'seat0', icon: 'fox', sticker: 'animals/0', colour: '#c8500a' },
  { name: 'seat1', icon: 'frog', sticker: 'animals/2', colour: '#0b8459' },
  { name: 'seat2', icon: 'panda', sticker: 'animals/1', colour: '#b835b0' },
  { name: 'seat3', icon: 'whale', sticker: 'animals/31', colour: '#1673d1' },
] as const;

const COMPUTER = { name: 'computer', icon: 'robot', colour: '#1673d1' } as const;

export const PLAYER_ICONS: string[] = [...GUESTS, COMPUTER].map(({ icon }) => icon);

/** Where a sticker is one of `PLAYER_ICONS`, its deck need not be fetched. */
export function findPlayerIcon(picture: string): string | undefined {
  return GUESTS.find(({ sticker }) => sticker === picture)?.icon;
}

export interface SeatProfiles {
  /** The address of one of `PLAYER_ICONS`. */
  iconUrl: (icon: string) => string;
  /** What the guests call themselves, by seat. */
  names?: readonly string[];
  /** Where the host has named players: who sits where, and the address of a sticker. */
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
  // Whoever plays the computer need not be the friend who had the first seat.
  const areFriends = seats.every((seat) => seat === 'person');
  const seated = named?.seated.slice(0, areFriends ? seats.length : 1) ?? [];
  const freeLooks = GUESTS.filter(({ sticker }) => !seated.some((one) => one?.picture === sticker));
  return seats.map((seat, index) => {
    if (seat !== 'person') {
      return { name: t(COMPUTER.name), colour: COMPUTER.colour, picture: iconUrl(COMPUTER.icon) };
    }
    const { colour } = GUESTS[index];
    const player = seated[index];
    const typed = areFriends ? names[index]?.trim() : '';
    if (named && player) {
      const name = player.name || (!index && typed) || t('seat0');
      return { name, colour, picture: named.pictureUrl(player.picture) };
    }
    const look = freeLooks.shift()!;
    return { name: typed || t(look.name), colour, picture: iconUrl(look.icon) };
  });
}
