import type { Values } from '../../i18n/message';
import { firstOffered } from '../../i18n/translate';
import { READY_DECKS, type Choice } from './table';

/** A ready deck and its choice. */
export interface Ready extends Choice {
  deck: string;
}

/** The parts of a link that name a ready deck, as they were typed. */
export type ReadyLink = { deck: string } & { [Name in keyof Choice]?: Choice[Name] | string };

interface Fault {
  key: 'unknownRange' | 'unknownWords' | 'unknownOption';
  values: Values & { value: string };
}

export const isReadyDeck = (deck: string): boolean => Object.hasOwn(READY_DECKS, deck);

const parametersOf = (deck: string): (keyof Choice)[] =>
  Object.keys(READY_DECKS[deck].takes) as (keyof Choice)[];

/** Such as `sums:20`, `times:10_7` or `animals:es`. Saved games keep it, so it never changes. */
export function idOf(ready: Ready): string {
  const values = parametersOf(ready.deck).flatMap((name) => ready[name] ?? []);
  return `${ready.deck}:${values.join('_')}`;
}

function valueIn(text: string, deck: string, name: keyof Choice): string | number | undefined {
  const { takes } = READY_DECKS[deck];
  if (name === 'words') return firstOffered([text], takes.words!);
  return takes[name]!.find((known) => /^\s*\d+\s*$/.test(text) && known === Number(text));
}

function faultOf(value: string, deck: string, name: keyof Choice): Fault {
  if (name === 'words') return { key: 'unknownWords', values: { value } };
  if (name !== 'range') return { key: 'unknownOption', values: { value: `${name}=${value}` } };
  const ranges = READY_DECKS[deck].takes.range!;
  return { key: 'unknownRange', values: { value, least: ranges[0], most: ranges.at(-1)! } };
}

/** For a link to a ready deck. A bad value gives the usual one, and a fault to tell. */
export function answerTo(link: ReadyLink, language: string): { ready: Ready; faults: Fault[] } {
  const { deck } = link;
  const ready = { deck, ...READY_DECKS[deck].usual(language) };
  const faults: Fault[] = [];
  for (const name of parametersOf(deck)) {
    const text = String(link[name] ?? '');
    const value = valueIn(text, deck, name);
    if (value) Object.assign(ready, { [name]: value });
    else if (text) faults.push(faultOf(text, deck, name));
  }
  return { ready, faults };
}

export function parseId(id: string): Ready | undefined {
  const [deck, choice = ''] = id.split(':');
  if (!isReadyDeck(deck)) return undefined;
  const values = choice.split('_');
  const link = Object.fromEntries(parametersOf(deck).map((name, at) => [name, values[at]]));
  const { ready } = answerTo({ deck, ...link }, 'en');
  return idOf(ready) === id ? ready : undefined;
}
