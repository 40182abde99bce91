import { REVEAL_CHOICES } from '$lib/game/deal';
import { SKILLS } from '$lib/game/seats';
import { DEFAULT_SIZE, MAX_PAIRS, SIZES, type SizeChoice } from '$lib/game/sizes';
import type { PlayOptions, Rival } from './savedGame';
import { FRIEND_COUNTS, MAX_NAME_LENGTH, type Players } from '$lib/features/players/settingsFormat';

const SWITCHES = ['calm', 'numbers', 'speak'] as const;

/** Any of these asks for a game. */
const DEALING = [
  'size',
  'deck',
  'seed',
  'players',
  'computer',
  'daily',
  'due',
  'practice',
  'look',
  'words',
  'game',
  'task',
  ...SWITCHES,
];
const OF_READY_DECKS = ['range', 'table', 'step'];
const OF_RIVALS = ['moves', 'time', 'hints', 'retry', 'name'];
const PARAMETERS = [...DEALING, ...OF_READY_DECKS, ...OF_RIVALS, 'hand', 'lang'];

/** Mail programs write the equals sign as %3D. */
const FRAGMENT = /^#deck(=|%3D)/i;

/** Beyond these, a result to beat is no result. */
const RIVAL_LIMITS = { moves: 9999, time: 24 * 3_600_000, hints: 9999 };

/** In a name, these could break its line or turn the figures beside it around. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;

/** What a link asks the game page to deal. */
export interface DealLink {
  size?: SizeChoice;
  deck?: string;
  /** Of a ready deck: the language of its words, how far its numbers go, its table, its minutes. */
  words?: string;
  range?: string | number;
  table?: string | number;
  step?: string | number;
  seed?: string;
  /** With a seed: the only pairs to deal, by their place in the deck. */
  hand?: number[];
  /** The id of a teacher's task. */
  task?: string;
  isDaily?: boolean;
  /** Asks for the deck's "Today's words". */
  isDue?: boolean;
  /** The pairs of a practice game, by their place in the deck. */
  practice?: number[];
  players?: Partial<Players>;
  rival?: Rival;
  options?: PlayOptions;
  /** Only written here: every page reads it. */
  lang?: string;
  /** The id of a saved game to go on with. */
  game?: string;
  /** Never in an address: the deck that the result offers for the next game. */
  nextDeck?: string;
  /** A whole deck, as `packDeck` writes it. */
  packedDeck?: string;
}

export interface LinkFault {
  fault: 'unknownSize' | 'unknownPlayers' | 'unknownOption';
  value: string;
}

const LONGEST_QUOTE = 24;

/** A part of a link, cut to fit a message. */
export const quoted = (value: string): { value: string } => ({
  value: value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value,
});

type Query = Record<string, string | undefined>;

function playersIn({ players, computer }: Query, faults: LinkFault[]): Partial<Players> {
  const skill = SKILLS.find((known) => known === computer);
  const friends = FRIEND_COUNTS.find((known) => String(known) === players);
  const unknown = computer ?? (players === '1' ? undefined : players);
  if (skill) return { company: 'computer', skill };
  if (friends && !computer) return { company: 'friends', friends };
  if (unknown) faults.push({ fault: 'unknownPlayers', value: unknown });
  return { company: 'solo' };
}

function optionsIn(query: Query, faults: LinkFault[]): PlayOptions {
  function oneOf<Value extends string>(name: string, values: readonly Value[]): Value | undefined {
    const value = values.find((known) => known === query[name]?.toLowerCase());
    if (query[name] && !value)
      faults.push({ fault: 'unknownOption', value: `${name}=${query[name]}` });
    return value;
  }
  const look = oneOf('look', REVEAL_CHOICES);
  const options: PlayOptions = look ? { look } : {};
  for (const name of SWITCHES) {
    const value = oneOf(name, ['0', '1']);
    if (value) options[name] = value === '1';
  }
  return options;
}

function senderIn(name: string): string | undefined {
  const letters = [...name.replace(CONTROLS, ' ').trim()];
  return letters.slice(0, MAX_NAME_LENGTH).join('') || undefined;
}

function rivalIn({ moves, time, hints = '0', retry, name = '' }: Query): Rival | undefined {
  const figures = { moves: Number(moves), time: Math.round(Number(time)), hints: Number(hints) };
  const isPossible = (name: keyof typeof figures): boolean =>
    Number.isInteger(figures[name]) && figures[name] >= 0 && figures[name] <= RIVAL_LIMITS[name];
  if (!figures.moves || !(['moves', 'time', 'hints'] as const).every(isPossible)) return undefined;
  return { ...figures, isRetry: retry === '1', name: senderIn(name) };
}

/** Undefined for an address that asks for no game. */
export function readLink(url: URL): { link: DealLink; faults: LinkFault[] } | undefined {
  const query: Query = Object.fromEntries(
    PARAMETERS.map((name) => [name, url.searchParams.get(name) || undefined]),
  );
  const hasDeck = FRAGMENT.test(url.hash);
  if (!hasDeck && !DEALING.some((name) => query[name])) return undefined;

  const { deck, words, range, table, step, seed, game } = query;
  const faults: LinkFault[] = [];
  const spelled = query.size?.toLowerCase().replace('×', 'x');
  const size = [...SIZES, 'whole' as const].find((known) => known === spelled);
  if (query.size && !size) faults.push({ fault: 'unknownSize', value: query.size });
  const link = {
    ...{ deck, words, range, table, step, seed, game },
    size: size ?? (query.size ? DEFAULT_SIZE : undefined),
    hand: query.hand?.split('-', MAX_PAIRS).map(Number),
    task: query.task?.match(/^[\w-]{1,40}/)?.[0],
    isDaily: query.daily === '1' || undefined,
    isDue: query.due === '1' || undefined,
    practice: query.practice?.split('-', MAX_PAIRS).map(Number),
    players: playersIn(query, faults),
    rival: seed ? rivalIn(query) : undefined,
    options: optionsIn(query, faults),
    packedDeck: hasDeck ? url.hash.replace(FRAGMENT, '') : undefined,
  };
  return { link, faults };
}

/** The query and fragment of a link, to follow the game page's address. */
export function writeLink({
  players,
  rival,
  options,
  isDaily,
  isDue,
  packedDeck,
  ...plain
}: DealLink): string {
  const parts = {
    ...plain,
    hand: plain.hand?.join('-'),
    daily: isDaily,
    due: isDue,
    practice: plain.practice?.join('-'),
    players: players?.company === 'friends' && players.friends,
    computer: players?.company === 'computer' && players.skill,
    ...(rival && {
      moves: rival.moves,
      time: String(rival.time),
      hints: rival.hints,
      retry: rival.isRetry,
      name: rival.name,
    }),
    ...options,
  };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parts)) {
    if (value) query.set(name, value === true ? '1' : String(value));
  }
  return `${String(query) && `?${query}`}${packedDeck ? `#deck=${packedDeck}` : ''}`;
}

/** A link deals once: without its parts, a reload resumes the game. */
export function withoutLink(url: URL): URL {
  const bare = new URL(url);
  for (const name of PARAMETERS) if (bare.searchParams.has(name)) bare.searchParams.delete(name);
  if (FRAGMENT.test(bare.hash)) bare.hash = '';
  return bare;
}
