import { REVEAL_CHOICES } from '$lib/game/deal';
import { SKILLS, FRIEND_COUNTS, MAX_NAME_LENGTH, type Players } from '$lib/game/seats';
import { DEFAULT_SIZE, MAX_PAIRS, SIZES, type SizeChoice } from '$lib/game/sizes';
import { LEVEL_COUNT, type PlayOptions, type SharedResult } from './savedGame';

const FLAGS = ['calm', 'numbers', 'speak', 'whiteboard'] as const;

/** A URL asks for a game if it has any of these parameters. */
const DEAL_PARAMETERS = [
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
  'level',
  ...FLAGS,
];
const READY_DECK_PARAMETERS = ['range', 'table', 'step', 'backs'];
const RIVAL_PARAMETERS = ['moves', 'time', 'hints', 'retry', 'name'];
const PARAMETERS = [
  ...DEAL_PARAMETERS,
  ...READY_DECK_PARAMETERS,
  ...RIVAL_PARAMETERS,
  'hand',
  'pairs',
  'lang',
];

/** Mail programs write the equals sign as %3D. */
const DECK_FRAGMENT = /^#deck(=|%3D)/i;
/** The sender's name ends the fragment, which browsers do not send to the host. */
const NAME_FRAGMENT = /[#&]name(?:=|%3D)([^&]*)$/i;

/** A result to beat is ignored if it exceeds these limits. */
const RIVAL_LIMITS = { moves: 9999, time: 24 * 3_600_000, hints: 9999 };

/** In a name, these characters could break the line or reverse the numbers beside it. */
const CONTROL_CHARACTERS = /[\p{Cc}\p{Bidi_Control}]/gu;

/** What a link asks the game page to deal. */
export interface DealLink {
  size?: SizeChoice;
  deck?: string;
  /** This and the next three configure a ready deck: language, range, times table, clock step. */
  words?: string;
  range?: string | number;
  table?: string | number;
  step?: string | number;
  /** Gives a ready deck's questions and answers different backs. */
  twoBacks?: boolean;
  seed?: string;
  /** Used with a seed: the indexes in the deck of the only pairs to deal. */
  hand?: number[];
  /** The id of a teacher's task. */
  task?: string;
  level?: number;
  isDaily?: boolean;
  /** Asks for the deck's "Today's words". */
  isDue?: boolean;
  /** The indexes in the deck of the pairs of a practice game. */
  practice?: number[];
  players?: Partial<Players>;
  rival?: SharedResult;
  options?: PlayOptions;
  /** `readLink` does not return this, because every page reads the language itself. */
  lang?: string;
  /** The id of a saved game to resume. */
  game?: string;
  /** The deck for the next game, chosen on the result screen. It never appears in a URL. */
  nextDeck?: string;
  /** A whole deck, as `packDeck` writes it. */
  packedDeck?: string;
}

export interface LinkError {
  key: 'unknownSize' | 'unknownPlayers' | 'unknownOption';
  value: string;
}

const MAX_QUOTE_LENGTH = 24;

/** Returns the values for a message that quotes part of a link, shortened if it is long. */
export const shortenValue = (value: string): { value: string } => ({
  value: value.length > MAX_QUOTE_LENGTH ? `${value.slice(0, MAX_QUOTE_LENGTH)}…` : value,
});

type Query = Record<string, string | undefined>;

function readPlayers({ players, computer }: Query, errors: LinkError[]): Partial<Players> {
  const skill = SKILLS.find((known) => known === computer);
  const friends = FRIEND_COUNTS.find((known) => String(known) === players);
  const unknown = computer ?? (players === '1' ? undefined : players);
  if (skill) return { company: 'computer', skill };
  if (friends && !computer) return { company: 'friends', friends };
  if (unknown) errors.push({ key: 'unknownPlayers', value: unknown });
  return { company: 'solo' };
}

function readOptions(query: Query, errors: LinkError[]): PlayOptions {
  function readChoice<Value extends string>(
    name: string,
    values: readonly Value[],
  ): Value | undefined {
    const value = values.find((known) => known === query[name]?.toLowerCase());
    if (query[name] && !value)
      errors.push({ key: 'unknownOption', value: `${name}=${query[name]}` });
    return value;
  }
  const look = readChoice('look', REVEAL_CHOICES);
  const options: PlayOptions = look ? { look } : {};
  for (const name of FLAGS) {
    const value = readChoice(name, ['0', '1']);
    if (value) options[name] = value === '1';
  }
  if (options.whiteboard && query.pairs) options.pairs = query.pairs;
  return options;
}

function cleanName(name: string): string | undefined {
  const letters = [...name.replace(CONTROL_CHARACTERS, ' ').trim()];
  return letters.slice(0, MAX_NAME_LENGTH).join('') || undefined;
}

function readRival({
  moves,
  time,
  hints = '0',
  retry,
  name = '',
}: Query): SharedResult | undefined {
  const figures = { moves: Number(moves), time: Math.round(Number(time)), hints: Number(hints) };
  const isPossible = (name: keyof typeof figures): boolean =>
    Number.isInteger(figures[name]) && figures[name] >= 0 && figures[name] <= RIVAL_LIMITS[name];
  if (!figures.moves || !(['moves', 'time', 'hints'] as const).every(isPossible)) return undefined;
  return { ...figures, isRetry: retry === '1', name: cleanName(name) };
}

function readLevel({ level }: Query, errors: LinkError[]): number | undefined {
  const number = Number(level);
  if (Number.isInteger(number) && number >= 1 && number <= LEVEL_COUNT) return number;
  if (level) errors.push({ key: 'unknownOption', value: `level=${level}` });
  return undefined;
}

/** Returns undefined if the URL asks for no game. */
export function readLink(url: URL): { link: DealLink; errors: LinkError[] } | undefined {
  const query: Query = Object.fromEntries(
    PARAMETERS.map((name) => [name, url.searchParams.get(name) || undefined]),
  );
  const name = NAME_FRAGMENT.exec(url.hash)?.[1];
  if (name) query.name = new URLSearchParams(`name=${name}`).get('name')!;
  const hasDeck = DECK_FRAGMENT.test(url.hash);
  if (!hasDeck && !DEAL_PARAMETERS.some((name) => query[name])) return undefined;

  const { deck, words, range, table, step, seed, game } = query;
  const errors: LinkError[] = [];
  const level = readLevel(query, errors);
  if (level) {
    // A level sets its own deck, size, players and look.
    const options = readOptions({ ...query, look: undefined, whiteboard: undefined }, errors);
    return { link: { level, seed, options }, errors };
  }
  const sizeText = query.size?.toLowerCase().replace('×', 'x');
  const size = [...SIZES, 'whole' as const].find((known) => known === sizeText);
  if (query.size && !size) errors.push({ key: 'unknownSize', value: query.size });
  if (query.backs && !['1', '2'].includes(query.backs)) {
    errors.push({ key: 'unknownOption', value: `backs=${query.backs}` });
  }
  const link = {
    ...{ deck, words, range, table, step, seed, game },
    size: size ?? (query.size ? DEFAULT_SIZE : undefined),
    twoBacks: query.backs === '2' || undefined,
    hand: query.hand?.split('-', MAX_PAIRS).map(Number),
    task: query.task?.match(/^[\w-]{1,40}/)?.[0],
    isDaily: query.daily === '1' || undefined,
    isDue: query.due === '1' || undefined,
    practice: query.practice?.split('-', MAX_PAIRS).map(Number),
    players: readPlayers(query, errors),
    rival: seed ? readRival(query) : undefined,
    options: readOptions(query, errors),
    packedDeck: hasDeck ? url.hash.replace(DECK_FRAGMENT, '').split('&')[0] : undefined,
  };
  return { link, errors };
}

/** Returns the query and fragment to append to the game page's URL. */
export function writeLink({
  players,
  rival,
  options,
  isDaily,
  isDue,
  twoBacks,
  packedDeck,
  ...rest
}: DealLink): string {
  const parts = {
    ...rest,
    backs: twoBacks && 2,
    hand: rest.hand?.join('-'),
    daily: isDaily,
    due: isDue,
    practice: rest.practice?.join('-'),
    players: players?.company === 'friends' && players.friends,
    computer: players?.company === 'computer' && players.skill,
    ...(rival && {
      moves: rival.moves,
      time: String(rival.time),
      hints: rival.hints,
      retry: rival.isRetry,
    }),
    ...options,
  };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parts)) {
    if (value) query.set(name, value === true ? '1' : String(value));
  }
  const fragment = new URLSearchParams();
  if (packedDeck) fragment.set('deck', packedDeck);
  if (rival?.name) fragment.set('name', rival.name);
  return `${String(query) && `?${query}`}${String(fragment) && `#${fragment}`}`;
}

/** Removes the game parameters, so that a reload resumes the game instead of dealing again. */
export function removeLinkParts(url: URL): URL {
  const result = new URL(url);
  for (const name of PARAMETERS)
    if (result.searchParams.has(name)) result.searchParams.delete(name);
  if (DECK_FRAGMENT.test(result.hash) || NAME_FRAGMENT.test(result.hash)) result.hash = '';
  return result;
}
