// Converts between a ready deck's options, its id and its link parameters.
import type { MessageValues } from '../../i18n/format';
import { negotiateLanguage } from '../../i18n/negotiate';
import { READY_DECKS, type ReadyDeckOptions } from './definitions';

type OptionName = keyof ReadyDeckOptions;

/** A ready deck with its options, such as `{ deck: 'sums', range: 20 }`. */
export interface ReadyDeckChoice extends ReadyDeckOptions {
  deck: string;
}

/** The link parameters of a ready deck. They have not been validated. */
export type ReadyDeckLink = { deck: string } & {
  [Name in OptionName]?: ReadyDeckOptions[Name] | string;
};

/** The message for an invalid link parameter. */
interface OptionError {
  key: 'unknownRange' | 'unknownWords' | 'unknownOption';
  values: MessageValues & { value: string };
}

export const isReadyDeckName = (deck: string): boolean => Object.hasOwn(READY_DECKS, deck);

const listOptionNames = (deck: string): OptionName[] =>
  Object.keys(READY_DECKS[deck].allowedValues) as OptionName[];

/** Returns an id such as `sums:20` or `times:10_7`. Ids are stored, so this form must not change. */
export function getReadyDeckId(choice: ReadyDeckChoice): string {
  const values = listOptionNames(choice.deck).flatMap((name) => choice[name] ?? []);
  return `${choice.deck}:${values.join('_')}`;
}

/**
 * Returns the link fields with which Learn starts a deck. Questions and answers get different backs,
 * so that no move is wasted on two answers. In number bonds both cards are of the same kind.
 */
export function getLearnLink(choice: ReadyDeckChoice): ReadyDeckChoice & { twoBacks: boolean } {
  return { ...choice, twoBacks: choice.deck !== 'bonds' };
}

function parseOption(text: string, deck: string, name: OptionName): string | number | undefined {
  const { allowedValues } = READY_DECKS[deck];
  if (name === 'words') return negotiateLanguage([text], allowedValues.words!);
  return allowedValues[name]!.find((value) => /^\s*\d+\s*$/.test(text) && value === Number(text));
}

function createOptionError(value: string, deck: string, name: OptionName): OptionError {
  if (name === 'words') return { key: 'unknownWords', values: { value } };
  if (name !== 'range') return { key: 'unknownOption', values: { value: `${name}=${value}` } };
  const ranges = READY_DECKS[deck].allowedValues.range!;
  return { key: 'unknownRange', values: { value, least: ranges[0], most: ranges.at(-1)! } };
}

/** An invalid parameter is replaced by its default, and reported in `errors`. */
export function readReadyDeckLink(
  link: ReadyDeckLink,
  pageLanguage: string,
): { ready: ReadyDeckChoice; errors: OptionError[] } {
  const { deck } = link;
  const ready = { deck, ...READY_DECKS[deck].getDefaults(pageLanguage) };
  const errors: OptionError[] = [];
  for (const name of listOptionNames(deck)) {
    const text = String(link[name] ?? '');
    const value = parseOption(text, deck, name);
    if (value) Object.assign(ready, { [name]: value });
    else if (text) errors.push(createOptionError(text, deck, name));
  }
  return { ready, errors };
}

export function parseReadyDeckId(id: string): ReadyDeckChoice | undefined {
  const [deck, options = ''] = id.split(':');
  if (!isReadyDeckName(deck)) return undefined;
  const values = options.split('_');
  const link = Object.fromEntries(
    listOptionNames(deck).map((name, index) => [name, values[index]]),
  );
  const { ready } = readReadyDeckLink({ deck, ...link }, 'en');
  return getReadyDeckId(ready) === id ? ready : undefined;
}
